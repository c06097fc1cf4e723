/* Lets the user play a DalTwin on two boards. It marks the moves that only one board allows, and
 * explains the one that is pointed at on the other board. */
#pragma once

#include "analysis/dal-pair-moves.h"
#include "analysis/dal-twin.h"
#include "pages/variants/dal-twin-boards.h"

#define DAL_TYPE_REFEREE (dal_referee_get_type())
G_DECLARE_FINAL_TYPE(DalReferee, dal_referee, DAL, REFEREE, GObject)

/* Signals: "changed" (), and "idle" () when the boards have shown a move. */

/* The boards must outlive it. */
DalReferee *dal_referee_new(DalTwinBoards *boards);

const DalTwin *dal_referee_get_twin(DalReferee *self);

/* Shows the twin as it is, without animation, except that with `roll` the dice roll. */
void dal_referee_set_twin(DalReferee *self, const DalTwin *twin, gboolean roll);

void dal_referee_play(DalReferee *self, const DalTwinTurn *choice);

/* Whether the user may move; TRUE at first. */
void dal_referee_set_active(DalReferee *self, gboolean active);

/* A board's DalPairMoves at this point of the turn. */
const GArray *dal_referee_get_moves(DalReferee *self, guint board);

/* Explains one of those moves, as pointing at it does; NULL for none. */
void dal_referee_point(DalReferee *self, guint board, const DalPairMove *move);
