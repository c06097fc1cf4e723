#include "analysis/hounds/hounds-strategy.h"

#include "analysis/hounds/hounds-race.h"

#include <glib/gi18n.h>

enum {
  QUICK_DEPTH = 2,
  FULL_DEPTH = 3,
};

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

static double score_race(const DalChoice *choice, const DalTurn *turn, guint depth)
{
  const DalRules *rules = choice->rules;
  const HoundsBoard board = hounds_board_of(&turn->result);
  const DalSide side = choice->position->side;
  double score = (turn->result.side == side) - hounds_race_cost(rules, &board, side, depth);

  /* Only on a shared route can a move stand in the other side's way. */
  if (rules->values[HOUNDS_OPTION_WRAP])
    score += hounds_race_cost(rules, &board, dal_side_other(side), depth);
  return score;
}

static double score_at_a_glance(const DalChoice *choice, const DalTurn *turn)
{
  return score_race(choice, turn, 0);
}

static guint choose_with_care(const DalChoice *choice)
{
  return dal_choose_by_score(choice, score_at_a_glance);
}

static double score_by_search(const DalChoice *choice, const DalTurn *turn)
{
  return score_race(choice, turn, choice->effort == DAL_EFFORT_FULL ? FULL_DEPTH : QUICK_DEPTH);
}

static guint choose_as_expert(const DalChoice *choice)
{
  return dal_choose_by_score(choice, score_by_search);
}

static const DalPlayer players[] = {
    {"random", dal_choose_at_random},
    {"greedy", choose_greedily, N_("Beginner"),
     N_("Takes the move that gains most ground, and never plans ahead.")},
    {"careful", choose_with_care, N_("Skilled"),
     N_("Knows which holes are good to stand in, but does not look ahead.")},
    {"expert", choose_as_expert, N_("Expert"),
     N_("Looks several throws ahead, and lines its pieces up for shortcuts and the finish.")},
};

const DalStrategy hounds_strategy = {
    .game = &hounds_game,
    .players = players,
    .n_players = G_N_ELEMENTS(players),
};
