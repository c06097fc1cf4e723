/* Plays two reels in step on two boards. */
#pragma once

#include "analysis/dal-reel.h"
#include "pages/variants/dal-twin-boards.h"

#define DAL_TYPE_PROJECTOR (dal_projector_get_type())
G_DECLARE_FINAL_TYPE(DalProjector, dal_projector, DAL, PROJECTOR, GObject)

/* Signal: "changed" (), when it starts, stops or comes to another frame. */

/* The boards must outlive it. It pauses when they are hidden. */
DalProjector *dal_projector_new(DalTwinBoards *boards);

/* Takes the reels over, and shows their first frame. */
void dal_projector_load(DalProjector *self, DalReel *one, DalReel *other);

/* Goes on from the frame on show, or from the first if that is the last. */
void dal_projector_play(DalProjector *self);
void dal_projector_pause(DalProjector *self);
gboolean dal_projector_is_playing(DalProjector *self);

/* Pauses, and goes one frame forwards (1) or back (-1). */
void dal_projector_step(DalProjector *self, int direction);
gboolean dal_projector_can_step(DalProjector *self, int direction);
