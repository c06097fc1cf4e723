#include "games/sahkku/sahkku-steps.h"

static guint dice_showing(DalThrow throw, guint face)
{
  guint dice = 0;
  for (guint i = 0; i < SAHKKU_N_DICE; i++)
    dice |= (guint)(throw.dice[i] == face) << i;
  return dice;
}

guint sahkku_distinct_dice(DalThrow throw, guint unused)
{
  guint seen = 1U << SAHKKU_BLANK;
  guint dice = 0;

  for (guint i = 0; i < SAHKKU_N_DICE; i++) {
    if ((unused >> i & 1) && !(seen >> throw.dice[i] & 1)) {
      seen |= 1U << throw.dice[i];
      dice |= 1U << i;
    }
  }
  return dice;
}

/* Whether `wanted` more dice can be played. A win leaves none to play. */
static gboolean can_play(const SahkkuBoard *board, DalSide side, DalThrow throw, guint unused,
                         guint wanted)
{
  if (wanted == 0 || sahkku_board_soldiers(board, dal_side_other(side)) == 0)
    return TRUE;

  for (DalHoleSet dice = sahkku_distinct_dice(throw, unused); dice;) {
    const guint die = dal_hole_set_pop(&dice);
    SahkkuMove moves[SAHKKU_MAX_MOVES];
    const guint count = sahkku_board_list_moves(board, side, throw.dice[die], moves);
    for (guint i = 0; i < count; i++) {
      SahkkuBoard after = *board;
      sahkku_board_move(&after, side, moves[i]);
      if (can_play(&after, side, throw, unused & ~(1U << die), wanted - 1))
        return TRUE;
    }
  }
  return FALSE;
}

/* The steps that begin a way to play `wanted` dice. */
static guint list_steps_of_length(const DalPosition *position, guint wanted, DalStep *steps)
{
  const SahkkuBoard board = sahkku_board_of(position);
  const DalThrow throw = position->throw;
  guint n_steps = 0;

  for (DalHoleSet dice = sahkku_distinct_dice(throw, position->unused); dice;) {
    const guint die = dal_hole_set_pop(&dice);
    SahkkuMove moves[SAHKKU_MAX_MOVES];
    const guint count = sahkku_board_list_moves(&board, position->side, throw.dice[die], moves);
    for (guint i = 0; i < count; i++) {
      SahkkuBoard after = board;
      sahkku_board_move(&after, position->side, moves[i]);
      if (can_play(&after, position->side, throw, position->unused & ~(1U << die), wanted - 1))
        steps[n_steps++] = (DalStep){moves[i].from, moves[i].to, 1U << die, moves[i].kind};
    }
  }
  return n_steps;
}

static guint count_xs(DalThrow throw)
{
  return dal_hole_set_count(dice_showing(throw, SAHKKU_X));
}

guint sahkku_list_steps(const DalRules *rules, const DalPosition *position,
                        DalStep steps[DAL_MAX_STEPS])
{
  const SahkkuBoard board = sahkku_board_of(position);
  if (position->phase != DAL_PHASE_MOVE || (!sahkku_board_has_entered(&board, position->side) &&
                                            count_xs(position->throw) < SAHKKU_N_DICE))
    return 0;

  guint wanted =
      dal_hole_set_count(position->unused & ~dice_showing(position->throw, SAHKKU_BLANK));
  guint count = 0;
  for (; wanted > 0 && count == 0; wanted--)
    count = list_steps_of_length(position, wanted, steps);
  return count;
}

static void end_turn(const SahkkuBoard *board, DalPosition *position, DalEvents *events)
{
  const DalSide side = position->side;

  dal_events_add(events, DAL_EVENT_TURN_ENDED, side, DAL_NO_HOLE, 0);
  *position = sahkku_position_of(board, board->tries ? side : dal_side_other(side));
  if (position->phase == DAL_PHASE_OVER)
    dal_events_add(events, DAL_EVENT_WON, side, DAL_NO_HOLE, 0);
}

void sahkku_begin_turn(const DalRules *rules, DalPosition *position, DalThrow throw,
                       DalEvents *events)
{
  g_return_if_fail(position->phase == DAL_PHASE_THROW);

  SahkkuBoard board = sahkku_board_of(position);
  const DalSide side = position->side;
  *position = dal_position_with_throw(rules, position, throw);
  position->unused &= ~dice_showing(position->throw, SAHKKU_BLANK);

  const guint xs = count_xs(position->throw);
  const gboolean in_play = sahkku_board_has_entered(&board, side) || xs == SAHKKU_N_DICE;
  if (!in_play && ++board.tries < SAHKKU_ENTRY_THROWS) {
    board.aside = xs;
    dal_events_add(events, DAL_EVENT_SET_ASIDE, side, DAL_NO_HOLE, xs);
    end_turn(&board, position, events);
    return;
  }

  board.aside = board.tries = 0;
  memcpy(position->board, &board, sizeof board);
  if (!in_play || !can_play(&board, side, position->throw, position->unused, 1)) {
    /* A count tells the words that the side has failed to enter. */
    dal_events_add(events, DAL_EVENT_LOST_THROW, side, DAL_NO_HOLE,
                   in_play ? 0 : SAHKKU_ENTRY_THROWS);
    end_turn(&board, position, events);
  }
}

static void report_travel(const SahkkuBoard *board, DalSide side, SahkkuMove move,
                          DalEvents *events)
{
  if (sahkku_board_sleepers(board) & dal_hole_set(move.from))
    dal_events_add(events, DAL_EVENT_WOKE, side, move.from, 1);
  dal_events_add(events, DAL_EVENT_LEFT, side, move.from, 1);

  const guint place = sahkku_place_of(side, move.from, move.kind);
  for (int i = 1; i < move.distance; i++)
    dal_events_add(events, DAL_EVENT_PASSED, side,
                   move.kind == SAHKKU_KIND_KING
                       ? move.from + i * (move.to - move.from) / move.distance
                       : sahkku_hole_at(side, sahkku_place_ahead(place, i)),
                   1);
  dal_events_add(events, DAL_EVENT_LANDED, side, move.to, 1);
}

void sahkku_apply(const DalRules *rules, DalPosition *position, DalStep step, DalEvents *events)
{
  g_return_if_fail(position->phase == DAL_PHASE_MOVE && (step.dice & position->unused));

  SahkkuBoard board = sahkku_board_of(position);
  const DalSide side = position->side;
  const DalSide enemy = dal_side_other(side);
  const DalSide king_side = board.king_side;
  const SahkkuMove move = {step.from, step.to, step.kind,
                           position->throw.dice[__builtin_ctz(step.dice)]};

  if (events)
    report_travel(&board, side, move, events);
  const guint captured = sahkku_board_move(&board, side, move);
  if (captured)
    dal_events_add(events, DAL_EVENT_CAPTURED, enemy, step.to, captured);
  if (board.king_side != king_side)
    dal_events_add(events, DAL_EVENT_CLAIMED, side, step.to, 1);

  memcpy(position->board, &board, sizeof board);
  position->unused &= ~(step.dice | dice_showing(position->throw, SAHKKU_BLANK));
  if (sahkku_board_soldiers(&board, enemy) > 0 && position->unused) {
    if (can_play(&board, side, position->throw, position->unused, 1))
      return;
    dal_events_add(events, DAL_EVENT_DIE_UNUSED, side, DAL_NO_HOLE,
                   dal_hole_set_count(position->unused));
  }
  end_turn(&board, position, events);
}
