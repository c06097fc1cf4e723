#include "games/hounds/hounds-board.h"

DalPosition hounds_position_of(const HoundsBoard *board, DalSide side)
{
  const gboolean over =
      hounds_board_has_won(board, DAL_SIDE_LIGHT) || hounds_board_has_won(board, DAL_SIDE_DARK);
  DalPosition position = {.side = side, .phase = over ? DAL_PHASE_OVER : DAL_PHASE_THROW};
  memcpy(position.board, board, sizeof *board);
  return position;
}

/* The holes that have no room for another piece. */
static DalHoleSet find_taken(const HoundsBoard *board)
{
  DalHoleSet holes = 0;

  for (DalSide side = DAL_SIDE_LIGHT; side <= DAL_SIDE_DARK; side++)
    for (guint i = 0; i < HOUNDS_PIECES; i++)
      holes |= dal_hole_set(hounds_hole_at(side, board->places[side][i]));
  return holes & (dal_hole_set(HOUNDS_GOAL) - 1);
}

static HoundsMove judge_travel(const DalRules *rules, DalHoleSet taken, DalSide side, guint from,
                               guint landing)
{
  for (guint place = from + 1; place <= landing; place++) {
    const DalHole hole = hounds_hole_at(side, place);
    if ((taken & dal_hole_set(hole)) && (place == landing || hounds_hole_is_marked(hole)))
      return (HoundsMove){place == landing ? HOUNDS_TAKEN : HOUNDS_BLOCKED, from, landing, 0, hole};
  }

  guint end = hounds_line_end(rules, landing);
  const DalHole hole = hounds_hole_at(side, end);
  if (taken & dal_hole_set(hole))
    return (HoundsMove){end == from ? HOUNDS_LINE_CIRCLE : HOUNDS_LINE_TAKEN, from, landing, 0,
                        hole};
  if (rules->values[HOUNDS_OPTION_QUICK] && end == hounds_last_place(rules))
    end = HOUNDS_PLACE_OFF;
  return (HoundsMove){HOUNDS_LEGAL, from, landing, end, DAL_NO_HOLE};
}

static HoundsMove judge(const DalRules *rules, const HoundsBoard *board, DalHoleSet taken,
                        DalSide side, guint place, guint score)
{
  const guint last = hounds_last_place(rules);
  const DalHole hole = hounds_hole_at(side, place);
  const guint off = HOUNDS_PLACE_OFF;

  if (place == off)
    return (HoundsMove){HOUNDS_FINISHED, place, off, 0, hole};
  if (place == HOUNDS_PLACE_HAND && score != HOUNDS_ENTRY_SCORE)
    return (HoundsMove){HOUNDS_NEEDS_ONE, place, HOUNDS_ENTRY_SCORE, 0, hole};
  if (place == last && board->places[side][0] == HOUNDS_PLACE_HAND)
    return (HoundsMove){HOUNDS_NOT_ALL_IN, place, off, 0, hounds_hole_at(side, HOUNDS_PLACE_HAND)};
  if (place == last)
    return (HoundsMove){score == HOUNDS_TOP_SCORE ? HOUNDS_LEGAL : HOUNDS_NEEDS_FIVE, place, off,
                        off, hole};
  if (place + score > last)
    return (HoundsMove){HOUNDS_TOO_FAR, place, last, 0, HOUNDS_GOAL};
  return judge_travel(rules, taken, side, place, place + score);
}

HoundsMove hounds_board_judge(const DalRules *rules, const HoundsBoard *board, DalSide side,
                              guint place, guint score)
{
  return judge(rules, board, find_taken(board), side, place, score);
}

guint hounds_board_list_moves(const DalRules *rules, const HoundsBoard *board, DalSide side,
                              guint score, HoundsMove moves[HOUNDS_PIECES])
{
  const DalHoleSet taken = find_taken(board);
  const guint8 *places = board->places[side];
  guint count = 0;

  for (guint i = 0; i < HOUNDS_PIECES; i++) {
    if (i > 0 && places[i] == places[i - 1])
      continue;
    moves[count] = judge(rules, board, taken, side, places[i], score);
    count += moves[count].verdict == HOUNDS_LEGAL;
  }
  return count;
}

void hounds_board_move(HoundsBoard *board, DalSide side, guint from, guint to)
{
  guint8 *places = board->places[side];
  guint i = 0;

  while (i + 1 < HOUNDS_PIECES && places[i] != from)
    i++;
  for (; i + 1 < HOUNDS_PIECES && places[i + 1] < to; i++)
    places[i] = places[i + 1];
  for (; i > 0 && places[i - 1] > to; i--)
    places[i] = places[i - 1];
  places[i] = to;
}

gboolean hounds_throws_again(const DalRules *rules, guint score, const HoundsMove *move)
{
  if (rules->values[HOUNDS_OPTION_ONE_OR_FIVE])
    return score == HOUNDS_ENTRY_SCORE || score == HOUNDS_TOP_SCORE;
  return move && move->from == HOUNDS_PLACE_HAND;
}
