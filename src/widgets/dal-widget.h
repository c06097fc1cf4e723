/* Small things that many widgets need of GTK. */
#pragma once

#include <gtk/gtk.h>

/* Adds or removes a style class. */
void dal_widget_set_class(gpointer widget, const char *name, gboolean is_set);

/* How much the system enlarges text: 1 at 96 dpi, and never less. */
double dal_widget_get_text_scale(void);

/* The size of the widget's window; 0 × 0 until the widget is realized. */
GtkRequisition dal_widget_get_window_size(gpointer widget);

/* Calls `fit` when the widget is mapped, and then whenever its window changes size. */
typedef void (*DalWidgetFit)(GtkWidget *widget);
void dal_widget_follow_window(gpointer widget, DalWidgetFit fit);
