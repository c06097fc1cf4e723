#include "games/sahkku/sahkku-board.h"

DalPosition sahkku_position_of(const SahkkuBoard *board, DalSide side)
{
  const gboolean over = sahkku_board_soldiers(board, DAL_SIDE_LIGHT) == 0 ||
                        sahkku_board_soldiers(board, DAL_SIDE_DARK) == 0;
  DalPosition position = {.side = side, .phase = over ? DAL_PHASE_OVER : DAL_PHASE_THROW};
  memcpy(position.board, board, sizeof *board);
  return position;
}

void sahkku_board_add_awake(SahkkuBoard *board, DalSide side, guint place)
{
  guint8 *places = board->awake[side];
  guint i = board->n_awake[side]++;

  for (; i > 0 && places[i - 1] > place; i--)
    places[i] = places[i - 1];
  places[i] = place;
}

static void lift_soldier(SahkkuBoard *board, DalSide side, guint place)
{
  if (place < board->n_asleep[side]) {
    board->n_asleep[side]--;
    return;
  }
  guint8 *places = board->awake[side];
  const guint last = --board->n_awake[side];
  for (guint i = 0; i < last; i++)
    if (places[i] >= place)
      places[i] = places[i + 1];
  places[last] = 0;
}

static guint capture(SahkkuBoard *board, DalSide victim, DalHole hole)
{
  guint8 *places = board->awake[victim];
  const guint before = board->n_awake[victim];
  guint kept = 0;

  for (guint i = 0; i < before; i++) {
    const guint place = places[i];
    places[i] = 0;
    if (sahkku_hole_at(victim, place) != hole)
      places[kept++] = place;
  }
  board->n_awake[victim] = kept;
  return before - kept;
}

DalHoleSet sahkku_king_reach(DalHole king, guint distance)
{
  const guint number = sahkku_hole_number(king);
  const guint across = distance * SAHKKU_ROW_LENGTH;
  DalHoleSet holes = 0;

  if (number > distance)
    holes |= dal_hole_set(king - distance);
  if (number + distance <= SAHKKU_ROW_LENGTH)
    holes |= dal_hole_set(king + distance);
  if (king >= across)
    holes |= dal_hole_set(king - across);
  if (king + across < SAHKKU_N_HOLES)
    holes |= dal_hole_set(king + across);
  return holes;
}

static SahkkuMove soldier_move(DalSide side, guint place, guint distance)
{
  return (SahkkuMove){sahkku_hole_at(side, place),
                      sahkku_hole_at(side, sahkku_place_ahead(place, distance)),
                      sahkku_kind_at(place), distance};
}

guint sahkku_board_list_moves(const SahkkuBoard *board, DalSide side, guint distance,
                              SahkkuMove moves[SAHKKU_MAX_MOVES])
{
  const DalHoleSet sleepers = sahkku_board_sleepers(board);
  const guint8 *places = board->awake[side];
  guint count = 0;

  if (distance == SAHKKU_X && board->n_asleep[side] > 0) {
    moves[count++] = soldier_move(side, board->n_asleep[side] - 1, distance);
    if (sahkku_board_must_wake(board, side))
      return count;
  }
  for (guint i = 0; i < board->n_awake[side]; i++) {
    const SahkkuMove move = soldier_move(side, places[i], distance);
    if ((i == 0 || places[i] != places[i - 1]) && !(sleepers & dal_hole_set(move.to)))
      moves[count++] = move;
  }
  if (board->king_side == side) {
    DalHoleSet holes = sahkku_king_reach(board->king, distance) & ~sleepers;
    while (holes)
      moves[count++] =
          (SahkkuMove){board->king, dal_hole_set_pop(&holes), SAHKKU_KIND_KING, distance};
  }
  return count;
}

guint sahkku_board_move(SahkkuBoard *board, DalSide side, SahkkuMove move)
{
  if (move.kind == SAHKKU_KIND_KING) {
    board->king = move.to;
  } else {
    const guint place = sahkku_place_of(side, move.from, move.kind);
    lift_soldier(board, side, place);
    sahkku_board_add_awake(board, side, sahkku_place_ahead(place, move.distance));
    if (move.to == board->king)
      board->king_side = side;
  }
  return capture(board, dal_side_other(side), move.to);
}
