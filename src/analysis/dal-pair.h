/* Two rule sets of one game, with corresponding positions on their boards. */
#pragma once

#include "analysis/dal-variety.h"

enum {
  DAL_NO_OPTION = -1
};

/* A value to copy freely. The boards are numbered 0 and 1. */
typedef struct {
  DalRules rules[2];
  DalPosition positions[2];
  DalHoleMap across[2]; /* from each board to the other */
} DalPair;

/* A position in terms that hold on both boards. */
typedef struct {
  guint64 pieces;
  guint state; /* who is to do what next */
} DalLikeness;

/* Both openings, with light to throw. */
void dal_pair_init(DalPair *pair, const DalRules *one, const DalRules *other);

/* Sets a position between turns on one board, and the corresponding one on the other. Leaves the
 * pair as it was if the other has none. */
gboolean dal_pair_place(DalPair *pair, guint board, const DalPosition *position);

/* The board all of whose positions fit on the other. */
guint dal_pair_smaller_board(const DalPair *pair);

/* The hole on the other board, or DAL_NO_HOLE. */
DalHole dal_pair_across(const DalPair *pair, guint board, DalHole hole);

DalLikeness dal_pair_liken(const DalPair *pair, guint board, const DalPosition *position);

static inline gboolean dal_likeness_equal(DalLikeness one, DalLikeness other)
{
  return one.pieces == other.pieces && one.state == other.state;
}

/* Whether the two positions still correspond. */
gboolean dal_pair_is_level(const DalPair *pair);

/* The steps by which a board gets from where it is in a turn to the likeness of a position of the
 * other board. With `pieces_only`, it does not matter what comes next. FALSE if no steps do. */
gboolean dal_pair_find_way(const DalPair *pair, guint board, DalLikeness goal, gboolean pieces_only,
                           DalTurn *way);

/* The option that keeps a board in a turn from reaching `goal`, or DAL_NO_OPTION. */
int dal_pair_blame(const DalPair *pair, guint board, DalLikeness goal);

/* A board's rules with the other board's switches, all but the option `kept`. */
DalRules dal_pair_borrow_switches(const DalPair *pair, guint board, int kept);

/* FALSE for a number, such as the size of the board, and for DAL_NO_OPTION. */
gboolean dal_pair_is_switch(const DalPair *pair, int option);

/* How the two boards answer one throw. */
typedef struct {
  guint turns[2];     /* the distinct results; 0 for a lost throw */
  guint only[2];      /* of them, the ones that the other board cannot reach */
  gboolean disagrees; /* also if only the sequel differs */
  int option;         /* the rule behind it, or DAL_NO_OPTION */
} DalVerdict;

/* Needs a pair between turns. */
DalVerdict dal_pair_judge(const DalPair *pair, DalThrow throw);

/* The turn with which the other board would match a result of `board`; FALSE if it has none. Then
 * `option`, which may be NULL, is set to the rule behind that. Needs a pair between turns. */
gboolean dal_pair_match_turn(const DalPair *pair, guint board, DalThrow throw,
                             const DalPosition *result, DalTurn *match, int *option);

/* For setting up a position between turns: lifts a piece from one hole of a board and puts it in
 * another. DAL_NO_HOLE takes it away, and its own hole wakes it or puts it to sleep. */
gboolean dal_pair_shift_piece(DalPair *pair, guint board, DalHole from, DalHole to, GError **error);
