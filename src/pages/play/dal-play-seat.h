/* One side's name plate, which stands out while it is that side's turn. */
#pragma once

#include "model/dal-play.h"

#include <gtk/gtk.h>

#define DAL_TYPE_PLAY_SEAT (dal_play_seat_get_type())
G_DECLARE_FINAL_TYPE(DalPlaySeat, dal_play_seat, DAL, PLAY_SEAT, GtkBox)

void dal_play_seat_show(DalPlaySeat *self, DalPlay *play, DalSide side);

/* For where room is short. Without `role`, the side or level is left to the tooltip. */
void dal_play_seat_show_parts(DalPlaySeat *self, gboolean picture, gboolean role);
