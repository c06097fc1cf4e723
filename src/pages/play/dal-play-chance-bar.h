/* Each side's chance of winning, as a bar between two figures. */
#pragma once

#include "core/dal-record.h"

#include <gtk/gtk.h>

#define DAL_TYPE_PLAY_CHANCE_BAR (dal_play_chance_bar_get_type())
G_DECLARE_FINAL_TYPE(DalPlayChanceBar, dal_play_chance_bar, DAL, PLAY_CHANCE_BAR, GtkBox)

/* `chance` is light's; NAN hides the bar. */
void dal_play_chance_bar_show(DalPlayChanceBar *self, const DalRecord *record, double chance);
