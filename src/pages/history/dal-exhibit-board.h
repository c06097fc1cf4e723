/* A board in the exhibition, on which the reader throws and moves for both sides. */
#pragma once

#include "core/dal-game.h"

#include <gtk/gtk.h>

#define DAL_TYPE_EXHIBIT_BOARD (dal_exhibit_board_get_type())
G_DECLARE_FINAL_TYPE(DalExhibitBoard, dal_exhibit_board, DAL, EXHIBIT_BOARD, GtkBox)

GtkWidget *dal_exhibit_board_new(const DalRules *rules, guint64 seed);
