/* The state of a game of Hounds and Jackals, and what a score can do to one piece. */
#pragma once

#include "games/hounds/hounds-geometry.h"

typedef struct {
  guint8 places[2][HOUNDS_PIECES]; /* in rising order */
} HoundsBoard;

typedef enum {
  HOUNDS_LEGAL,
  HOUNDS_FINISHED,    /* the piece is off */
  HOUNDS_NEEDS_ONE,   /* it is in hand */
  HOUNDS_NEEDS_FIVE,  /* it is on its last hole */
  HOUNDS_NOT_ALL_IN,  /* it is on its last hole, but another is in hand */
  HOUNDS_TOO_FAR,     /* it would pass its last hole */
  HOUNDS_BLOCKED,     /* it would pass a piece on a marked hole */
  HOUNDS_TAKEN,       /* it would land on a piece */
  HOUNDS_LINE_TAKEN,  /* a line would carry it to a piece */
  HOUNDS_LINE_CIRCLE, /* a line would carry it back to where it stands */
} HoundsVerdict;

typedef struct {
  HoundsVerdict verdict;
  guint8 from;     /* places */
  guint8 landing;  /* where the score takes it, as far as it is known */
  guint8 end;      /* where a legal move leaves it */
  DalHole culprit; /* the hole to point at if it is not legal */
} HoundsMove;

static inline HoundsBoard hounds_board_of(const DalPosition *position)
{
  HoundsBoard board;
  memcpy(&board, position->board, sizeof board);
  return board;
}

static inline gboolean hounds_board_has_won(const HoundsBoard *board, DalSide side)
{
  return board->places[side][0] == HOUNDS_PLACE_OFF;
}

/* The position between turns. */
DalPosition hounds_position_of(const HoundsBoard *board, DalSide side);

/* What a score does to the side's piece on a place, or the rule that stops it. */
HoundsMove hounds_board_judge(const DalRules *rules, const HoundsBoard *board, DalSide side,
                              guint place, guint score);

/* The legal moves; pieces on one place have one between them. */
guint hounds_board_list_moves(const DalRules *rules, const HoundsBoard *board, DalSide side,
                              guint score, HoundsMove moves[HOUNDS_PIECES]);

/* Puts a piece that stands on one place on another. */
void hounds_board_move(HoundsBoard *board, DalSide side, guint from, guint to);

/* `move` is NULL for a pass. */
gboolean hounds_throws_again(const DalRules *rules, guint score, const HoundsMove *move);
