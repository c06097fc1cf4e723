/* A large die that the reader turns by dragging it, tapping it or pressing the buttons beside it.
 */
#pragma once

#include "core/dal-game.h"

#include <gtk/gtk.h>

#define DAL_TYPE_EXHIBIT_DIE (dal_exhibit_die_get_type())
G_DECLARE_FINAL_TYPE(DalExhibitDie, dal_exhibit_die, DAL, EXHIBIT_DIE, GtkBox)

GtkWidget *dal_exhibit_die_new(const DalRules *rules);
