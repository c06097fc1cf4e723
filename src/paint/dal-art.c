#include "paint/dal-art.h"

#include "paint/daldos/daldos-art.h"

static const DalArt *const arts[] = {&daldos_art};

const DalArt *dal_art_get(const DalRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS(arts); i++)
    if (g_str_equal(arts[i]->game, rules->game->id))
      return arts[i];
  return arts[0];
}
