#include "analysis/daldos/daldos-strategy.h"

#include "analysis/daldos/daldos-coaching.h"
#include "analysis/daldos/daldos-habits.h"
#include "analysis/daldos/daldos-levels.h"
#include "games/daldos/daldos-draw.h"

#include <glib/gi18n.h>

static const DalPlayer players[] = {
    {"random", dal_choose_at_random, .draw = daldos_draw_turn},
    {"no-capture", daldos_choose_without_capturing},
    {"no-hide", daldos_choose_without_hiding},
    {"habits", daldos_choose_by_habits},
    /* Translators: the weakest of the computer's four levels. */
    {"beginner", daldos_choose_as_beginner, N_("Beginner"),
     N_("Moves almost at random. A good first opponent.")},
    /* Translators: the second of the computer's four levels. */
    {"casual", daldos_choose_as_casual, N_("Casual"),
     N_("Captures and keeps out of reach, but often forgets to.")},
    /* Translators: the third of the computer's four levels. */
    {"skilled", daldos_choose_as_skilled, N_("Skilled"),
     N_("Knows both good habits, and sometimes sees further.")},
    /* Translators: the strongest of the computer's four levels. */
    {"expert", daldos_choose_as_expert, N_("Expert"),
     N_("Has learnt by playing against itself, and weighs every possible throw.")},
};

const DalStrategy daldos_strategy = {
    .game = &daldos_game,
    .players = players,
    .n_players = G_N_ELEMENTS(players),
    .win_chance = daldos_win_chance,
    .coaching = &daldos_coaching,
};
