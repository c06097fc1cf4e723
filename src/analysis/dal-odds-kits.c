/* The one place that ties each game to its odds. */
#include "analysis/dal-odds-kit.h"

#include "analysis/daldos/daldos-odds-kit.h"
#include "analysis/hounds/hounds-odds-kit.h"
#include "analysis/sahkku/sahkku-odds-kit.h"
#include "core/dal-notation.h"

static const DalOddsKit *const kits[] = {&daldos_odds_kit, &sahkku_odds_kit, &hounds_odds_kit};

const DalOddsKit *dal_odds_kit_for(const DalGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS(kits); i++)
    if (kits[i]->game == game)
      return kits[i];
  return NULL;
}

const DalOddsTopic *dal_odds_kit_find_topic(const DalOddsKit *kit, const char *id)
{
  for (guint i = 0; i < kit->n_topics; i++)
    if (g_strcmp0(kit->topics[i].id, id) == 0)
      return &kit->topics[i];
  return NULL;
}

char *dal_odds_kit_name_step(const DalRules *rules, const DalPosition *position, DalStep step)
{
  const DalOddsKit *kit = dal_odds_kit_for(rules->game);
  if (!kit->name_hole)
    return dal_notation_format_step(rules, position, step);

  g_autofree char *from = kit->name_hole(rules, step.from);
  g_autofree char *to = kit->name_hole(rules, step.to);
  return g_strdup_printf("%s–%s", from, to);
}
