#include "analysis/hounds/hounds-strategy.h"

#include "games/hounds/hounds-board.h"

#include <glib/gi18n.h>

static double score_ground(const DalChoice *choice, const DalTurn *turn)
{
  const HoundsBoard board = hounds_board_of(&turn->result);
  guint total = 0;

  for (guint i = 0; i < HOUNDS_PIECES; i++)
    total += board.places[choice->position->side][i];
  return total;
}

static guint choose_greedily(const DalChoice *choice)
{
  return dal_choose_by_score(choice, score_ground);
}

static const DalPlayer players[] = {
    {"random", dal_choose_at_random},
    {"greedy", choose_greedily, N_("Beginner"),
     N_("Takes the move that gains most ground, and never plans ahead.")},
};

const DalStrategy hounds_strategy = {
    .game = &hounds_game,
    .players = players,
    .n_players = G_N_ELEMENTS(players),
};
