#include "analysis/dal-pair.h"

#include "core/dal-error.h"

#include <glib/gi18n.h>

void dal_pair_init(DalPair *pair, const DalRules *one, const DalRules *other)
{
  DalPosition opening;

  g_return_if_fail(one->game == other->game);
  *pair = (DalPair){.rules = {*one, *other}};
  one->game->start(one, DAL_SIDE_LIGHT, &opening);
  if (!dal_pair_place(pair, 0, &opening))
    g_critical("The openings of two rule sets do not correspond");
}

gboolean dal_pair_place(DalPair *pair, guint board, const DalPosition *position)
{
  DalPosition counterpart;
  DalHoleMap map;

  if (!dal_variety_correspond(&pair->rules[board], position, &pair->rules[!board], &counterpart,
                              &map))
    return FALSE;
  pair->positions[board] = *position;
  pair->positions[!board] = counterpart;
  pair->across[board] = map;
  memset(&pair->across[!board], DAL_NO_HOLE, sizeof map);
  for (guint hole = 0; hole < DAL_MAX_HOLES; hole++)
    if (map.holes[hole] != DAL_NO_HOLE)
      pair->across[!board].holes[map.holes[hole]] = hole;
  return TRUE;
}

guint dal_pair_smaller_board(const DalPair *pair)
{
  const DalGame *game = pair->rules[0].game;
  return game->count_holes(&pair->rules[1]) < game->count_holes(&pair->rules[0]);
}

DalHole dal_pair_across(const DalPair *pair, guint board, DalHole hole)
{
  return hole < DAL_MAX_HOLES ? pair->across[board].holes[hole] : DAL_NO_HOLE;
}

DalLikeness dal_pair_liken(const DalPair *pair, guint board, const DalPosition *position)
{
  const DalRules *rules = &pair->rules[board];
  DalPiece pieces[DAL_MAX_PIECES];
  const guint count = rules->game->list_pieces(rules, position, pieces);
  DalLikeness likeness = {.state = position->phase | position->side << 2 | position->unused << 4};

  for (guint i = 0; i < count; i++) {
    const DalPiece *piece = &pieces[i];
    const DalHole across = dal_pair_across(pair, board, piece->hole);
    guint64 place = board == 0 ? piece->hole : across;

    if (across == DAL_NO_HOLE) {
      /* The longer board's extra sleepers are what makes the two positions correspond. */
      if (piece->asleep)
        continue;
      place = DAL_MAX_HOLES * (1 + board) + piece->hole;
    }
    DalRandom mixer = {place << 32 | (guint)piece->side << 24 | (guint)piece->kind << 16 |
                       (guint)piece->count << 8 | piece->asleep};
    likeness.pieces += dal_random_next(&mixer);
  }
  return likeness;
}

gboolean dal_pair_is_level(const DalPair *pair)
{
  return dal_likeness_equal(dal_pair_liken(pair, 0, &pair->positions[0]),
                            dal_pair_liken(pair, 1, &pair->positions[1]));
}

gboolean dal_pair_find_way(const DalPair *pair, guint board, DalLikeness goal, gboolean pieces_only,
                           DalTurn *way)
{
  const DalRules *rules = &pair->rules[board];
  const DalPosition *position = &pair->positions[board];
  const DalLikeness here = dal_pair_liken(pair, board, position);

  if (here.pieces == goal.pieces && (pieces_only || here.state == goal.state)) {
    *way = (DalTurn){.result = *position};
    return TRUE;
  }

  DalStep steps[DAL_MAX_STEPS];
  const guint count = rules->game->list_steps(rules, position, steps);
  for (guint i = 0; i < count; i++) {
    DalPair next = *pair;
    rules->game->apply(rules, &next.positions[board], steps[i], NULL);
    if (dal_pair_find_way(&next, board, goal, pieces_only, way)) {
      memmove(&way->steps[1], &way->steps[0], (DAL_MAX_TURN_STEPS - 1) * sizeof *way->steps);
      way->steps[0] = steps[i];
      way->n_steps++;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean find_turn(const DalPair *pair, guint board, DalThrow throw, DalLikeness goal,
                          DalTurn *found)
{
  const DalRules *rules = &pair->rules[board];
  g_auto(DalTurnList) list;

  dal_turn_list_init(&list);
  if (pair->positions[board].phase == DAL_PHASE_THROW)
    rules->game->list_turns(rules, &pair->positions[board], throw, &list);
  for (guint i = 0; i < list.count; i++) {
    if (dal_likeness_equal(dal_pair_liken(pair, board, &list.turns[i].result), goal)) {
      *found = list.turns[i];
      return TRUE;
    }
  }
  return FALSE;
}

DalRules dal_pair_borrow_switches(const DalPair *pair, guint board, int kept)
{
  DalRules rules = pair->rules[board];

  for (guint i = 0; i < rules.game->n_options; i++)
    if ((int)i != kept && dal_option_is_switch(&rules.game->options[i]))
      rules.values[i] = pair->rules[!board].values[i];
  return rules;
}

/* `throw` is NULL in a turn. */
static gboolean would_reach(const DalPair *pair, guint board, DalRules rules, const DalThrow *throw,
                            DalLikeness goal)
{
  DalPair trial = *pair;
  DalTurn way;

  trial.rules[board] = rules;
  return throw ? find_turn(&trial, board, *throw, goal, &way)
               : dal_pair_find_way(&trial, board, goal, FALSE, &way);
}

/* For switches that are only in the way together: changes them in turn, up to one that helps. */
static int blame_together(const DalPair *pair, guint board, const DalThrow *throw, DalLikeness goal)
{
  const DalRules borrowed = dal_pair_borrow_switches(pair, board, DAL_NO_OPTION);
  DalRules rules = pair->rules[board];

  for (guint i = 0; i < rules.game->n_options; i++) {
    if (rules.values[i] == borrowed.values[i])
      continue;
    rules.values[i] = borrowed.values[i];
    if (would_reach(pair, board, rules, throw, goal))
      return (int)i;
  }
  return DAL_NO_OPTION;
}

/* A position may make no sense under borrowed switches, if they change the route. Then ask which
 * of this board's switches would keep the other board from its own goal. */
static int blame_in_reverse(const DalPair *pair, guint board, const DalThrow *throw,
                            DalLikeness goal)
{
  for (guint i = 0; i < pair->rules[board].game->n_options; i++) {
    DalRules rules = pair->rules[!board];
    rules.values[i] = pair->rules[board].values[i];
    if (!would_reach(pair, !board, rules, throw, goal))
      return (int)i;
  }
  return DAL_NO_OPTION;
}

/* The first of the board's switches that would be in the way even if all its others were as on the
 * other board. If no switches could help, it is the board's size. */
static int blame(const DalPair *pair, guint board, const DalThrow *throw, DalLikeness goal)
{
  const DalGame *game = pair->rules[board].game;
  const gboolean is_a_switch =
      would_reach(pair, board, dal_pair_borrow_switches(pair, board, DAL_NO_OPTION), throw, goal);

  for (int i = 0; i < (int)game->n_options; i++) {
    if (pair->rules[0].values[i] == pair->rules[1].values[i] ||
        dal_option_is_switch(&game->options[i]) != is_a_switch)
      continue;
    if (!is_a_switch ||
        !would_reach(pair, board, dal_pair_borrow_switches(pair, board, i), throw, goal))
      return i;
  }
  return is_a_switch ? blame_together(pair, board, throw, goal)
                     : blame_in_reverse(pair, board, throw, goal);
}

int dal_pair_blame(const DalPair *pair, guint board, DalLikeness goal)
{
  return blame(pair, board, NULL, goal);
}

gboolean dal_pair_match_turn(const DalPair *pair, guint board, DalThrow throw,
                             const DalPosition *result, DalTurn *match, int *option)
{
  const DalLikeness goal = dal_pair_liken(pair, board, result);

  if (find_turn(pair, !board, throw, goal, match))
    return TRUE;
  if (option)
    *option = blame(pair, !board, &throw, goal);
  return FALSE;
}

static GArray *liken_turns(const DalPair *pair, guint board, DalThrow throw, guint *n_turns)
{
  const DalRules *rules = &pair->rules[board];
  GArray *results = g_array_new(FALSE, FALSE, sizeof(DalLikeness));
  g_auto(DalTurnList) list;

  dal_turn_list_init(&list);
  if (pair->positions[board].phase == DAL_PHASE_THROW)
    rules->game->list_turns(rules, &pair->positions[board], throw, &list);
  for (guint i = 0; i < list.count; i++) {
    const DalLikeness likeness = dal_pair_liken(pair, board, &list.turns[i].result);
    g_array_append_val(results, likeness);
    *n_turns += list.turns[i].n_steps > 0;
  }
  return results;
}

gboolean dal_pair_is_switch(const DalPair *pair, int option)
{
  return option != DAL_NO_OPTION && dal_option_is_switch(&pair->rules->game->options[option]);
}

DalVerdict dal_pair_judge(const DalPair *pair, DalThrow throw)
{
  DalVerdict verdict = {.option = DAL_NO_OPTION};
  g_autoptr(GArray) first = liken_turns(pair, 0, throw, &verdict.turns[0]);
  g_autoptr(GArray) second = liken_turns(pair, 1, throw, &verdict.turns[1]);
  const GArray *results[] = {first, second};

  for (guint board = 0; board < 2; board++) {
    for (guint i = 0; i < results[board]->len; i++) {
      const DalLikeness goal = g_array_index(results[board], DalLikeness, i);
      gboolean has_pieces = FALSE;
      gboolean has_all = FALSE;

      for (guint j = 0; j < results[!board]->len; j++) {
        const DalLikeness other = g_array_index(results[!board], DalLikeness, j);
        has_pieces |= other.pieces == goal.pieces;
        has_all |= dal_likeness_equal(other, goal);
      }
      verdict.only[board] += !has_pieces && verdict.turns[board] > 0;
      /* A switch makes a better answer than the size of the boards. */
      if (!has_all && !dal_pair_is_switch(pair, verdict.option)) {
        verdict.disagrees = TRUE;
        verdict.option = blame(pair, !board, &throw, goal);
      }
    }
  }
  return verdict;
}

gboolean dal_pair_shift_piece(DalPair *pair, guint board, DalHole from, DalHole to, GError **error)
{
  const DalRules *rules = &pair->rules[board];
  DalPiece pieces[DAL_MAX_PIECES + 1];
  guint count = rules->game->list_pieces(rules, &pair->positions[board], pieces);
  DalPosition position;
  guint index = 0;

  while (index < count && pieces[index].hole != from)
    index++;
  g_return_val_if_fail(index < count, FALSE);

  DalPiece lifted = pieces[index];
  if (--pieces[index].count == 0)
    pieces[index] = pieces[--count];
  lifted.hole = to;
  lifted.count = 1;
  lifted.asleep = to == from && !lifted.asleep;
  if (to != DAL_NO_HOLE)
    pieces[count++] = lifted;

  if (!rules->game->compose(rules, pieces, count, pair->positions[board].side, &position, error))
    return FALSE;

  DalPair changed = *pair;
  if (!dal_pair_place(&changed, board, &position))
    return dal_fail(error, _("The other rules have no position like this one."));
  if (position.phase == DAL_PHASE_OVER || changed.positions[!board].phase == DAL_PHASE_OVER)
    return dal_fail(error, _("That would end the game, and leave nothing to compare."));
  *pair = changed;
  return TRUE;
}
