#include "pages/play/dal-play-heights.h"

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, baseline, NULL);
}

static void measure_yielding(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, for_size, minimum, natural,
                     NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = *minimum;
}

static void measure_text(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child(widget);
  int wrapped = 0;

  gtk_widget_measure(scroller, orientation, for_size, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  gtk_widget_measure(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)), orientation,
                     for_size, NULL, &wrapped, NULL, NULL);
  *natural = MAX(*minimum, wrapped);
}

GtkLayoutManager *dal_play_yielding_layout_new(void)
{
  return gtk_custom_layout_new(get_request_mode, measure_yielding, allocate);
}

GtkLayoutManager *dal_play_text_layout_new(void)
{
  return gtk_custom_layout_new(get_request_mode, measure_text, allocate);
}
