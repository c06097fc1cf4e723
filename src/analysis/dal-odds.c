#include "analysis/dal-odds.h"

/* The same for all orders of the same dice. */
static guint32 unordered_key(const DalDice *dice, DalThrow throw)
{
  guint32 key = 0;
  for (guint i = 0; i < dice->count; i++)
    key += 1U << (3 * throw.dice[i]);
  return key;
}

static DalHoleSet find_hits(const DalRules *rules, const DalPosition *position, DalThrow throw)
{
  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);
  rules->game->list_turns(rules, position, throw, &list);

  DalHoleSet holes = 0;
  for (guint i = 0; i < list.count; i++)
    holes |= list.turns[i].captured;
  return holes;
}

void dal_odds_compute(const DalRules *rules, const DalPosition *position, DalOdds *odds)
{
  const DalDice *dice = &rules->game->dice;
  guint32 keys[DAL_MAX_OUTCOMES];

  *odds = (DalOdds){.n_outcomes = dal_dice_count_outcomes(dice)};
  if (position->phase != DAL_PHASE_THROW)
    return;

  for (guint i = 0; i < odds->n_outcomes; i++) {
    const DalThrow throw = dal_dice_outcome(dice, i);
    keys[i] = unordered_key(dice, throw);
    guint twin = 0;
    while (keys[twin] != keys[i])
      twin++;
    DalHoleSet holes = twin < i ? odds->holes[twin] : find_hits(rules, position, throw);

    odds->holes[i] = holes;
    odds->any += holes != 0;
    while (holes)
      odds->hits[dal_hole_set_pop(&holes)]++;
  }
}
