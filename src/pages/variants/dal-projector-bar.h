/* The buttons of a DalProjector: "Show me", and a step back or on for reading at one's own pace. */
#pragma once

#include "pages/variants/dal-projector.h"

#define DAL_TYPE_PROJECTOR_BAR (dal_projector_bar_get_type())
G_DECLARE_FINAL_TYPE(DalProjectorBar, dal_projector_bar, DAL, PROJECTOR_BAR, GtkBox)

/* Signal: "starting" (), the owner's last chance to load other reels. */

/* Makes a projector for the boards, which the bar owns. */
DalProjector *dal_projector_bar_attach(DalProjectorBar *self, DalTwinBoards *boards);

/* What "Show me" does. */
void dal_projector_bar_start(DalProjectorBar *self);
