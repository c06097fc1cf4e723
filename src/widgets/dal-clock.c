#include "widgets/dal-clock.h"

#include <adwaita.h>

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *frame_clock, gpointer data)
{
  const DalClock *clock = data;
  if (clock->tick)
    clock->tick(widget);
  gtk_widget_queue_draw(widget);
  return G_SOURCE_CONTINUE;
}

static gboolean on_end(gpointer data)
{
  dal_clock_finish(data);
  return G_SOURCE_REMOVE;
}

void dal_clock_start(DalClock *clock, double seconds)
{
  const gboolean moves =
      adw_get_enable_animations(clock->widget) && gtk_widget_get_mapped(clock->widget);

  dal_clock_stop(clock);
  clock->start = g_get_monotonic_time();
  clock->length = moves ? (gint64)(seconds * G_USEC_PER_SEC) : 0;
  if (clock->length > 0)
    clock->tick_id = gtk_widget_add_tick_callback(clock->widget, on_tick, clock, NULL);
  /* Below redrawing in priority, so that a chain of instant moves cannot freeze the window. */
  clock->end_id =
      g_timeout_add_full(clock->length > 0 ? G_PRIORITY_DEFAULT : G_PRIORITY_DEFAULT_IDLE,
                         clock->length / 1000, on_end, clock, NULL);
  gtk_widget_queue_draw(clock->widget);
}

void dal_clock_stop(DalClock *clock)
{
  if (clock->tick_id)
    gtk_widget_remove_tick_callback(clock->widget, clock->tick_id);
  clock->tick_id = 0;
  g_clear_handle_id(&clock->end_id, g_source_remove);
}

void dal_clock_finish(DalClock *clock)
{
  if (!dal_clock_is_running(clock))
    return;

  g_autoptr(GtkWidget) widget = g_object_ref(clock->widget);
  dal_clock_stop(clock);
  gtk_widget_queue_draw(widget);
  if (clock->end)
    clock->end(widget);
}

gboolean dal_clock_is_running(const DalClock *clock)
{
  return clock->end_id != 0;
}

double dal_clock_get_progress(const DalClock *clock)
{
  if (!dal_clock_is_running(clock) || clock->length == 0)
    return 1;
  return MIN(1, (double)(g_get_monotonic_time() - clock->start) / clock->length);
}
