#include "games/hounds/hounds-steps.h"

enum {
  ALL_STICKS = (1 << HOUNDS_N_STICKS) - 1
};

HoundsKind hounds_kind_at(const DalRules *rules, guint place)
{
  return place == HOUNDS_GOAL_NUMBER && place < hounds_last_place(rules) ? HOUNDS_KIND_HALFWAY
                                                                         : HOUNDS_KIND_PIECE;
}

guint hounds_place_of(const DalRules *rules, DalSide side, DalHole hole, HoundsKind kind)
{
  if (hole == HOUNDS_GOAL)
    return kind == HOUNDS_KIND_HALFWAY ? HOUNDS_GOAL_NUMBER : hounds_last_place(rules);
  if (hole > HOUNDS_GOAL)
    return hole < HOUNDS_HOME ? HOUNDS_PLACE_HAND : HOUNDS_PLACE_OFF;
  return hounds_hole_number(hole) + (hounds_hole_side(hole) == side ? 0 : HOUNDS_GOAL_NUMBER);
}

static DalStep step_of(const DalRules *rules, DalSide side, const HoundsMove *move)
{
  return (DalStep){hounds_hole_at(side, move->from), hounds_hole_at(side, move->landing),
                   ALL_STICKS, hounds_kind_at(rules, move->from)};
}

/* `move` is NULL for a pass. */
static DalPosition position_after(const DalRules *rules, const DalPosition *position, guint score,
                                  const HoundsMove *move)
{
  HoundsBoard board = hounds_board_of(position);
  const DalSide side = position->side;

  if (move)
    hounds_board_move(&board, side, move->from, move->end);
  return hounds_position_of(&board,
                            hounds_throws_again(rules, score, move) ? side : dal_side_other(side));
}

static void end_turn(const DalRules *rules, DalPosition *position, const HoundsMove *move,
                     DalEvents *events)
{
  const DalSide side = position->side;

  dal_events_add(events, DAL_EVENT_TURN_ENDED, side, DAL_NO_HOLE, 0);
  *position = position_after(rules, position, hounds_score(position->throw), move);
  if (position->phase == DAL_PHASE_OVER)
    dal_events_add(events, DAL_EVENT_WON, side, DAL_NO_HOLE, 0);
  else if (position->side == side)
    dal_events_add(events, DAL_EVENT_EXTRA_THROW, side, DAL_NO_HOLE, 0);
}

void hounds_begin_turn(const DalRules *rules, DalPosition *position, DalThrow throw,
                       DalEvents *events)
{
  g_return_if_fail(position->phase == DAL_PHASE_THROW);

  DalStep steps[DAL_MAX_STEPS];
  *position = dal_position_with_throw(rules, position, throw);
  if (hounds_list_steps(rules, position, steps) == 0) {
    dal_events_add(events, DAL_EVENT_LOST_THROW, position->side, DAL_NO_HOLE, 0);
    end_turn(rules, position, NULL, events);
  }
}

guint hounds_list_steps(const DalRules *rules, const DalPosition *position,
                        DalStep steps[DAL_MAX_STEPS])
{
  if (position->phase != DAL_PHASE_MOVE)
    return 0;

  const HoundsBoard board = hounds_board_of(position);
  HoundsMove moves[HOUNDS_PIECES];
  const guint count =
      hounds_board_list_moves(rules, &board, position->side, hounds_score(position->throw), moves);
  for (guint i = 0; i < count; i++)
    steps[i] = step_of(rules, position->side, &moves[i]);
  return count;
}

static void report_move(DalSide side, const HoundsMove *move, DalEvents *events)
{
  const DalHole end = hounds_hole_at(side, move->end);

  dal_events_add(events, DAL_EVENT_LEFT, side, hounds_hole_at(side, move->from), 1);
  if (move->landing != HOUNDS_PLACE_OFF) {
    for (guint place = move->from + 1; place < move->landing; place++)
      dal_events_add(events, DAL_EVENT_PASSED, side, hounds_hole_at(side, place), 1);
    dal_events_add(events, DAL_EVENT_LANDED, side, hounds_hole_at(side, move->landing), 1);
  }
  if (move->end == HOUNDS_PLACE_OFF)
    dal_events_add(events, DAL_EVENT_BORNE_OFF, side, end, 1);
  else if (move->end != move->landing)
    dal_events_add(events, DAL_EVENT_SLID, side, end, 1);
}

void hounds_apply(const DalRules *rules, DalPosition *position, DalStep step, DalEvents *events)
{
  g_return_if_fail(position->phase == DAL_PHASE_MOVE);

  const HoundsBoard board = hounds_board_of(position);
  const DalSide side = position->side;
  const HoundsMove move =
      hounds_board_judge(rules, &board, side, hounds_place_of(rules, side, step.from, step.kind),
                         hounds_score(position->throw));
  g_return_if_fail(move.verdict == HOUNDS_LEGAL);

  report_move(side, &move, events);
  end_turn(rules, position, &move, events);
}

void hounds_list_turns(const DalRules *rules, const DalPosition *position, DalThrow throw,
                       DalTurnList *list)
{
  const HoundsBoard board = hounds_board_of(position);
  const guint score = hounds_score(throw);
  HoundsMove moves[HOUNDS_PIECES];
  const guint count = hounds_board_list_moves(rules, &board, position->side, score, moves);

  list->count = 0;
  for (guint i = 0; i < count; i++)
    *dal_turn_list_add(list) =
        (DalTurn){.result = position_after(rules, position, score, &moves[i]),
                  .steps = {step_of(rules, position->side, &moves[i])},
                  .n_steps = 1};
  if (count == 0)
    *dal_turn_list_add(list) = (DalTurn){.result = position_after(rules, position, score, NULL)};
}
