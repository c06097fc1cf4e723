/* Painting with Cairo once, to show the result many times. */
#pragma once

#include "paint/dal-paint.h"

#include <gtk/gtk.h>

/* The flags that suit the system's present style. */
DalPaintFlags dal_texture_get_style(void);

/* Redraws the widget whenever those flags change. */
void dal_texture_follow_style(GtkWidget *widget);

/* A clear surface for a size in the widget's pixels. dal_texture_end() frees it. */
cairo_t *dal_texture_begin(GtkWidget *widget, int width, int height);
GdkTexture *dal_texture_end(cairo_t *cr);
