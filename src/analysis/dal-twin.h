/* One turn played on both boards of a pair. A step on either board is copied on the other, as far
 * as its rules allow. A value to copy freely. */
#pragma once

#include "analysis/dal-parting.h"

typedef enum {
  DAL_TWIN_READY,  /* no throw yet */
  DAL_TWIN_MOVING, /* both boards are at the same point of the turn */
  DAL_TWIN_AHEAD,  /* only the leading board could make the last step, and its turn goes on */
  DAL_TWIN_AGREED, /* the turn is over, with corresponding results */
  DAL_TWIN_PARTED, /* the turn is over, and the other board could not end it alike */
} DalTwinState;

typedef struct {
  DalPair start; /* before the throw */
  DalPair now;
  DalThrow throw;
  DalTwinState state;
  guint leader; /* the board that was last played on */
  gboolean has_moved;
  int option;          /* once parted: the rule behind it, or DAL_NO_OPTION */
  DalEvents events[2]; /* of the last throw or step */
} DalTwin;

/* `pair` is between turns. */
void dal_twin_init(DalTwin *twin, const DalPair *pair);

/* Whether the game is over on either board. */
gboolean dal_twin_is_over(const DalTwin *twin);

/* Once a turn is over: readies the next. After a parting, the leader's position holds for both. */
void dal_twin_carry_on(DalTwin *twin);

/* Throws from the start of the turn, taking back whatever was played in it. */
void dal_twin_throw(DalTwin *twin, DalThrow throw);

/* A legal step of a board that dal_twin_can_move(). */
void dal_twin_step(DalTwin *twin, guint board, DalStep step);
gboolean dal_twin_can_move(const DalTwin *twin, guint board);

/* Plays the turns from dal_parting_choose() right after the throw. */
void dal_twin_play(DalTwin *twin, const DalTwinTurn *choice);

/* The pair to show and to compare moves in: on a board whose throw is lost while the other can
 * move, the dice still lie unspent. */
DalPair dal_twin_get_shown(const DalTwin *twin);
