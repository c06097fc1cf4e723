/* The one place that ties each game to its players. */
#include "analysis/dal-player.h"

#include "analysis/daldos/daldos-strategy.h"
#include "analysis/hounds/hounds-strategy.h"
#include "analysis/sahkku/sahkku-strategy.h"

static const DalStrategy *const strategies[] = {&daldos_strategy, &sahkku_strategy,
                                                &hounds_strategy};

const DalStrategy *dal_strategy_for(const DalGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS(strategies); i++)
    if (strategies[i]->game == game)
      return strategies[i];
  g_return_val_if_reached(strategies[0]);
}
