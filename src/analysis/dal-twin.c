#include "analysis/dal-twin.h"

void dal_twin_init(DalTwin *twin, const DalPair *pair)
{
  const DalPair start = *pair;
  *twin = (DalTwin){.start = start, .now = start, .option = DAL_NO_OPTION};
}

gboolean dal_twin_is_over(const DalTwin *twin)
{
  return twin->now.positions[0].phase == DAL_PHASE_OVER ||
         twin->now.positions[1].phase == DAL_PHASE_OVER;
}

void dal_twin_carry_on(DalTwin *twin)
{
  DalPair next = twin->now;

  if (twin->state < DAL_TWIN_AGREED)
    return;
  if (twin->state == DAL_TWIN_PARTED &&
      !dal_pair_place(&next, twin->leader, &twin->now.positions[twin->leader]))
    next = twin->start;
  dal_twin_init(twin, &next);
}

static gboolean is_moving(const DalTwin *twin, guint board)
{
  return twin->now.positions[board].phase == DAL_PHASE_MOVE;
}

static void end_turn(DalTwin *twin)
{
  DalTurn match;

  twin->state = DAL_TWIN_AGREED;
  if (dal_pair_is_level(&twin->now))
    return;
  if (dal_pair_match_turn(&twin->start, twin->leader, twin->throw,
                          &twin->now.positions[twin->leader], &match, &twin->option)) {
    /* The other board gets there too, but only by beginning the turn in another way. */
    twin->now.positions[!twin->leader] = match.result;
    twin->events[!twin->leader].count = 0;
  } else {
    twin->state = DAL_TWIN_PARTED;
  }
}

void dal_twin_throw(DalTwin *twin, DalThrow throw)
{
  dal_twin_init(twin, &twin->start);
  if (dal_twin_is_over(twin))
    return;

  twin->throw = throw;
  twin->state = DAL_TWIN_MOVING;
  for (guint board = 0; board < 2; board++) {
    const DalRules *rules = &twin->now.rules[board];
    rules->game->begin_turn(rules, &twin->now.positions[board], throw, &twin->events[board]);
  }
  if (!is_moving(twin, 0) && !is_moving(twin, 1))
    end_turn(twin);
}

gboolean dal_twin_can_move(const DalTwin *twin, guint board)
{
  return is_moving(twin, board) && (twin->state == DAL_TWIN_MOVING ||
                                    (twin->state == DAL_TWIN_AHEAD && twin->leader == board));
}

static void apply(DalTwin *twin, guint board, const DalTurn *way)
{
  const DalRules *rules = &twin->now.rules[board];
  for (guint i = 0; i < way->n_steps; i++)
    rules->game->apply(rules, &twin->now.positions[board], way->steps[i], &twin->events[board]);
}

/* The same step on the other board, for when it is legal there but leads elsewhere. */
static gboolean find_like_step(const DalTwin *twin, guint board, DalStep step, DalTurn *way)
{
  const DalRules *rules = &twin->now.rules[!board];
  DalStep steps[DAL_MAX_STEPS];
  const guint count = rules->game->list_steps(rules, &twin->now.positions[!board], steps);

  for (guint i = 0; i < count; i++) {
    if (steps[i].from == dal_pair_across(&twin->now, board, step.from) &&
        steps[i].dice == step.dice) {
      *way = (DalTurn){.steps = {steps[i]}, .n_steps = 1};
      return TRUE;
    }
  }
  return FALSE;
}

void dal_twin_step(DalTwin *twin, guint board, DalStep step)
{
  g_return_if_fail(dal_twin_can_move(twin, board));

  const gboolean was_level = twin->state == DAL_TWIN_MOVING;
  DalTurn way = {.steps = {step}, .n_steps = 1};

  memset(twin->events, 0, sizeof twin->events);
  twin->leader = board;
  twin->has_moved = TRUE;
  apply(twin, board, &way);

  const DalLikeness goal = dal_pair_liken(&twin->now, board, &twin->now.positions[board]);
  const gboolean follows = dal_pair_find_way(&twin->now, !board, goal, FALSE, &way);
  if (follows ||
      (!is_moving(twin, board) && (dal_pair_find_way(&twin->now, !board, goal, TRUE, &way) ||
                                   (was_level && find_like_step(twin, board, step, &way)))))
    apply(twin, !board, &way);

  if (is_moving(twin, board))
    twin->state = follows ? DAL_TWIN_MOVING : DAL_TWIN_AHEAD;
  else
    end_turn(twin);
}

void dal_twin_play(DalTwin *twin, const DalTwinTurn *choice)
{
  g_return_if_fail(twin->state == DAL_TWIN_MOVING && !twin->has_moved);

  memset(twin->events, 0, sizeof twin->events);
  for (guint board = 0; board < 2; board++)
    apply(twin, board, &choice->turns[board]);
  twin->has_moved = TRUE;
  twin->state = choice->parts ? DAL_TWIN_PARTED : DAL_TWIN_AGREED;
  twin->option = choice->option;
}

DalPair dal_twin_get_shown(const DalTwin *twin)
{
  DalPair shown = twin->now;

  for (guint board = 0; board < 2; board++)
    if (twin->state == DAL_TWIN_MOVING && !is_moving(twin, board))
      shown.positions[board] =
          dal_position_with_throw(&shown.rules[board], &twin->start.positions[board], twin->throw);
  return shown;
}
