/* Times one animation for a widget. It costs nothing while it is stopped. */
#pragma once

#include <gtk/gtk.h>

typedef void (*DalClockFunc)(GtkWidget *widget);

typedef struct {
  GtkWidget *widget;
  DalClockFunc tick; /* for each frame; may be NULL */
  DalClockFunc end;  /* may be NULL */
  gint64 start;
  gint64 length; /* 0 when animations are off */
  guint tick_id;
  guint end_id;
} DalClock;

/* The end comes from the main loop, also if the widget gets no frames. With animations off, or the
 * widget hidden, it comes as soon as it can. */
void dal_clock_start(DalClock *clock, double seconds);

/* Stops without calling `end`. Call it when the widget is disposed. */
void dal_clock_stop(DalClock *clock);

/* If it is running, stops and calls `end`. */
void dal_clock_finish(DalClock *clock);

gboolean dal_clock_is_running(const DalClock *clock);

/* From 0 to 1; 1 when it is stopped. */
double dal_clock_get_progress(const DalClock *clock);
