#include "analysis/sahkku/sahkku-strategy.h"

#include "games/sahkku/sahkku-board.h"

#include <glib/gi18n.h>

static double score_loot(const DalChoice *choice, const DalTurn *turn)
{
  return turn->n_captured + (sahkku_board_of(&turn->result).king_side == choice->position->side);
}

static guint choose_greedily(const DalChoice *choice)
{
  return dal_choose_by_score(choice, score_loot);
}

static const DalPlayer players[] = {
    {"random", dal_choose_at_random},
    {"greedy", choose_greedily, N_("Beginner"),
     N_("Grabs soldiers and the king, and never looks at the danger.")},
};

const DalStrategy sahkku_strategy = {
    .game = &sahkku_game,
    .players = players,
    .n_players = G_N_ELEMENTS(players),
};
