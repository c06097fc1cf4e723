/* Small pictures of pieces and dice. They only decorate: the text beside them says the same. */
#pragma once

#include "core/dal-game.h"

#include <gtk/gtk.h>

GtkWidget *dal_play_picture_new(void);

/* Each also sets the picture's size. */
void dal_play_picture_show_side(GtkWidget *picture, const DalRules *rules, DalSide side, int size);
void dal_play_picture_show_die(GtkWidget *picture, const DalRules *rules, guint value);
void dal_play_picture_show_throw(GtkWidget *picture, const DalRules *rules, DalThrow throw);
