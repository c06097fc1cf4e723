#include "analysis/daldos/daldos-strategy.h"

#include "analysis/daldos/daldos-habits.h"
#include "games/daldos/daldos-game.h"

static const DalPlayer players[] = {
    {"random", dal_choose_at_random},
    {"no-capture", daldos_choose_without_capturing},
    {"no-hide", daldos_choose_without_hiding},
    {"habits", daldos_choose_by_habits},
};

const DalStrategy daldos_strategy = {
    .game = &daldos_game,
    .players = players,
    .n_players = G_N_ELEMENTS(players),
};
