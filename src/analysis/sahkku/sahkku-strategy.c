#include "analysis/sahkku/sahkku-strategy.h"

#include "analysis/dal-coach.h"
#include "analysis/dal-shortlist.h"
#include "analysis/sahkku/sahkku-value.h"

#include <glib/gi18n.h>

enum {
  KING_IN_SOLDIERS = 3
};

static double score_loot(const DalChoice *choice, const DalTurn *turn)
{
  return turn->n_captured + (sahkku_board_of(&turn->result).king_side == choice->position->side);
}

static guint choose_greedily(const DalChoice *choice)
{
  return dal_choose_by_score(choice, score_loot);
}

static double score_with_care(const DalChoice *choice, const DalTurn *turn)
{
  const SahkkuBoard board = sahkku_board_of(&turn->result);
  const SahkkuReach danger = sahkku_estimate_reach(&board, turn->result.side);
  const double king = board.king_side == choice->position->side ? 1 - danger.king : 0;
  return turn->n_captured - danger.soldiers / 2 + KING_IN_SOLDIERS * king;
}

static guint choose_with_care(const DalChoice *choice)
{
  return dal_choose_by_score(choice, score_with_care);
}

/* The thrower's chance, over all its throws and with the best turn for each. */
static double look_ahead(const DalRules *rules, const DalPosition *position)
{
  DalWeightedThrow throws[DAL_MAX_OUTCOMES];
  const guint n_throws = dal_game_list_throws(rules, position, throws);
  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);
  double total = 0;

  for (guint i = 0; i < n_throws; i++) {
    double best = 0;
    rules->game->list_turns(rules, position, throws[i].throw, &list);
    for (guint j = 0; j < list.count; j++) {
      const double value = sahkku_value(sahkku_weights, &list.turns[j].result, position->side);
      best = MAX(best, value);
    }
    total += throws[i].weight * best;
  }
  return total / dal_dice_count_outcomes(&rules->game->dice);
}

static double win_chance(const DalRules *rules, const DalPosition *position, DalSide side,
                         DalEffort effort)
{
  if (effort == DAL_EFFORT_QUICK || position->phase == DAL_PHASE_OVER)
    return sahkku_value(sahkku_weights, position, side);
  const double chance = look_ahead(rules, position);
  return side == position->side ? chance : 1 - chance;
}

static double score_value(const DalChoice *choice, const DalTurn *turn)
{
  return sahkku_value(sahkku_weights, &turn->result, choice->position->side);
}

static guint choose_as_expert(const DalChoice *choice)
{
  if (choice->effort == DAL_EFFORT_QUICK)
    return dal_choose_by_score(choice, score_value);
  return dal_shortlist_find(choice->rules, choice->position->side, choice->list).turns[0];
}

static char *describe_captures(guint count)
{
  if (count == 1)
    return g_strdup(_("It captures a soldier."));
  return g_strdup_printf(ngettext("It captures %u soldier.", "It captures %u soldiers.", count),
                         count);
}

static char *describe_wakes(guint count)
{
  if (count == 1)
    return g_strdup(_("It wakes a soldier."));
  return g_strdup_printf(ngettext("It wakes %u soldier.", "It wakes %u soldiers.", count), count);
}

static const char *find_lesson(const DalRules *rules, const DalPosition *position,
                               const DalRatedTurn *played, const DalRatedTurn *best)
{
  if (sahkku_board_of(&played->turn.result).king_side !=
      sahkku_board_of(&best->turn.result).king_side)
    return "sahkku-king";
  return played->turn.n_captured < best->turn.n_captured ? "sahkku-capturing" : "sahkku-winning";
}

static const DalCoaching coaching = {
    .find_lesson = find_lesson,
    .describe_captures = describe_captures,
    .describe_wakes = describe_wakes,
};

static const DalPlayer players[] = {
    {"random", dal_choose_at_random},
    {"greedy", choose_greedily, N_("Beginner"),
     N_("Grabs soldiers and the king, and never looks at the danger.")},
    {"careful", choose_with_care, N_("Skilled"),
     N_("Grabs what it can, and keeps its pieces out of reach.")},
    {"expert", choose_as_expert, N_("Expert"),
     N_("Has learnt by playing against itself, and weighs every possible throw.")},
};

const DalStrategy sahkku_strategy = {
    .game = &sahkku_game,
    .players = players,
    .n_players = G_N_ELEMENTS(players),
    .win_chance = win_chance,
    .coaching = &coaching,
};
