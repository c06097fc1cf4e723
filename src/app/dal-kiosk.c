#include "app/dal-kiosk.h"

struct _DalKiosk {
  GObject parent;
  guint idle_seconds;
  guint timer;
};

G_DEFINE_FINAL_TYPE(DalKiosk, dal_kiosk, G_TYPE_OBJECT)

static guint deserted_signal;

static gboolean on_timeout(gpointer data)
{
  DAL_KIOSK(data)->timer = 0;
  g_signal_emit(data, deserted_signal, 0);
  return G_SOURCE_REMOVE;
}

static gboolean on_event(DalKiosk *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type(event);

  /* GTK makes up pointer motion when widgets move, so motion alone does not begin a visit. */
  if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS || type == GDK_TOUCH_BEGIN ||
      type == GDK_SCROLL ||
      (self->timer && type == GDK_MOTION_NOTIFY && gdk_event_get_time(event) != GDK_CURRENT_TIME)) {
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(self->idle_seconds * 1000, on_timeout, self);
  }
  return GDK_EVENT_PROPAGATE;
}

static void watch_windows(DalKiosk *self, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++) {
    g_autoptr(GtkWidget) window = g_list_model_get_item(gtk_window_get_toplevels(), i);
    GtkEventController *controller = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_limit(controller, GTK_LIMIT_NONE);
    g_signal_connect_object(controller, "event", G_CALLBACK(on_event), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(window, controller);
  }
}

static void dal_kiosk_dispose(GObject *object)
{
  g_clear_handle_id(&DAL_KIOSK(object)->timer, g_source_remove);
  G_OBJECT_CLASS(dal_kiosk_parent_class)->dispose(object);
}

static void dal_kiosk_class_init(DalKioskClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dal_kiosk_dispose;
  deserted_signal = g_signal_new("deserted", DAL_TYPE_KIOSK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void dal_kiosk_init(DalKiosk *self)
{
  GListModel *windows = gtk_window_get_toplevels();
  watch_windows(self, 0, 0, g_list_model_get_n_items(windows));
  g_signal_connect_object(windows, "items-changed", G_CALLBACK(watch_windows), self,
                          G_CONNECT_SWAPPED);
}

DalKiosk *dal_kiosk_new(guint idle_seconds)
{
  DalKiosk *self = g_object_new(DAL_TYPE_KIOSK, NULL);
  self->idle_seconds = idle_seconds;
  return self;
}
