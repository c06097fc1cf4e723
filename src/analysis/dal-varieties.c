/* The one place that ties each game to what the Variants place tells about it. */
#include "analysis/dal-variety.h"

#include "analysis/daldos/daldos-variety.h"
#include "analysis/hounds/hounds-variety.h"
#include "analysis/sahkku/sahkku-variety.h"

static const DalVariety *const varieties[] = {&daldos_variety, &sahkku_variety, &hounds_variety};

const DalVariety *dal_variety_for(const DalGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS(varieties); i++)
    if (varieties[i]->game == game)
      return varieties[i];
  g_return_val_if_reached(varieties[0]);
}
