/* Layouts for a widget with one child, by which the words get the height that they need and the
 * board the rest. */
#pragma once

#include <gtk/gtk.h>

/* Asks for no more height than the child's least. */
GtkLayoutManager *dal_play_yielding_layout_new(void);

/* For a scrolled window: asks for the height of its text as wrapped, which the window does not. */
GtkLayoutManager *dal_play_text_layout_new(void);
