/* A row whose children go on to further lines, rather than be cut short. Those that expand share
 * what is left of their line. */
#pragma once

#include <gtk/gtk.h>

#define DAL_TYPE_PLAY_ROW (dal_play_row_get_type())
G_DECLARE_FINAL_TYPE(DalPlayRow, dal_play_row, DAL, PLAY_ROW, GtkWidget)
