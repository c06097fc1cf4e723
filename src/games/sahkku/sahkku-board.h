/* The state of a sáhkku game, and what one step does to it. */
#pragma once

#include "games/sahkku/sahkku-geometry.h"

/* Only the foremost sleeper can wake and none can be captured, so a side's sleepers always fill its
 * first places and their number says it all. */
typedef struct {
  guint8 awake[2][SAHKKU_SOLDIERS]; /* places, in rising order */
  guint8 n_awake[2];
  guint8 n_asleep[2];
  DalHole king;
  guint8 king_side;
  guint8 aside; /* the X's set aside by a side that has yet to enter */
  guint8 tries; /* the throws that it has had in this turn */
  guint8 spare[2];
} SahkkuBoard;

G_STATIC_ASSERT(sizeof(SahkkuBoard) <= sizeof((DalPosition){0}).board);

/* A step before it is tied to one of the dice. */
typedef struct {
  DalHole from;
  DalHole to;
  guint8 kind;
  guint8 distance;
} SahkkuMove;

enum {
  SAHKKU_MAX_MOVES = SAHKKU_SOLDIERS + 4, /* for one die: each soldier, and the king four ways */
};

static inline SahkkuBoard sahkku_board_of(const DalPosition *position)
{
  SahkkuBoard board;
  memcpy(&board, position->board, sizeof board);
  return board;
}

static inline guint sahkku_board_soldiers(const SahkkuBoard *board, DalSide side)
{
  return board->n_awake[side] + board->n_asleep[side];
}

/* The first three X's always wake a soldier. */
static inline gboolean sahkku_board_has_entered(const SahkkuBoard *board, DalSide side)
{
  return board->n_asleep[side] < SAHKKU_SOLDIERS;
}

/* The rule that keeps a side from hiding behind its sleepers for ever. */
static inline gboolean sahkku_board_must_wake(const SahkkuBoard *board, DalSide side)
{
  return board->n_asleep[side] > 0 && board->n_asleep[dal_side_other(side)] == 0;
}

static inline DalHoleSet sahkku_board_sleepers(const SahkkuBoard *board)
{
  const guint dark = board->n_asleep[DAL_SIDE_DARK];
  return (dal_hole_set(board->n_asleep[DAL_SIDE_LIGHT]) - 1) | (dal_hole_set(dark) - 1)
                                                                   << (SAHKKU_N_HOLES - dark);
}

/* The position between turns. */
DalPosition sahkku_position_of(const SahkkuBoard *board, DalSide side);

void sahkku_board_add_awake(SahkkuBoard *board, DalSide side, guint place);

/* The points that lie a distance from the king in a straight line. */
DalHoleSet sahkku_king_reach(DalHole king, guint distance);

/* What one die can do, whatever the other dice then can. */
guint sahkku_board_list_moves(const SahkkuBoard *board, DalSide side, guint distance,
                              SahkkuMove moves[SAHKKU_MAX_MOVES]);

/* Returns the number of soldiers captured. */
guint sahkku_board_move(SahkkuBoard *board, DalSide side, SahkkuMove move);
