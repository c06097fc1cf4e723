#include "core/dal-dice.h"

#include <string.h>

guint dal_dice_count_outcomes(const DalDice *dice)
{
  guint count = 1;
  for (guint i = 0; i < dice->count; i++)
    count *= dice->n_faces;
  return count;
}

DalThrow dal_dice_outcome(const DalDice *dice, guint index)
{
  DalThrow throw = {0};
  for (guint i = dice->count; i-- > 0; index /= dice->n_faces)
    throw.dice[i] = dice->faces[index % dice->n_faces];
  return throw;
}

static DalThrow sort_dice(DalThrow throw, guint count)
{
  for (guint i = 1; i < MIN(count, DAL_MAX_DICE); i++) {
    const guint8 value = throw.dice[i];
    guint place = i;
    for (; place > 0 && throw.dice[place - 1] > value; place--)
      throw.dice[place] = throw.dice[place - 1];
    throw.dice[place] = value;
  }
  return throw;
}

guint dal_dice_list_throws(const DalDice *dice, DalWeightedThrow throws[DAL_MAX_OUTCOMES])
{
  const guint n_outcomes = dal_dice_count_outcomes(dice);
  guint count = 0;

  for (guint outcome = 0; outcome < n_outcomes; outcome++) {
    const DalThrow throw = sort_dice(dal_dice_outcome(dice, outcome), dice->count);
    guint i = 0;
    while (i < count && memcmp(&throws[i].throw, &throw, sizeof throw) != 0)
      i++;
    if (i == count)
      throws[count++] = (DalWeightedThrow){throw, 0};
    throws[i].weight++;
  }
  return count;
}

DalThrow dal_dice_roll(const DalDice *dice, DalRandom *random)
{
  DalThrow throw = {0};
  for (guint i = 0; i < dice->count; i++)
    throw.dice[i] = dice->faces[dal_random_below(random, dice->n_faces)];
  return throw;
}

guint dal_throw_total(DalThrow throw)
{
  guint total = 0;
  for (guint i = 0; i < DAL_MAX_DICE; i++)
    total += throw.dice[i];
  return total;
}
