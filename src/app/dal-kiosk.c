#include "app/dal-kiosk.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  LONGEST_WARNING = 20000 /* milliseconds */
};

struct _DalKiosk {
  GObject parent;
  guint idle;    /* milliseconds */
  guint warning; /* the last part of that time */
  guint timer;
  GtkWindow *question; /* weak */
};

G_DEFINE_FINAL_TYPE(DalKiosk, dal_kiosk, G_TYPE_OBJECT)

static guint deserted_signal;

static void stop_waiting(DalKiosk *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  if (self->question)
    gtk_window_destroy(self->question);
  g_clear_weak_pointer(&self->question);
}

static void on_deserted(gpointer data)
{
  DalKiosk *self = data;

  self->timer = 0;
  stop_waiting(self);
  g_signal_emit(self, deserted_signal, 0);
}

/* The window that was opened last, such as the help. */
static GtkWindow *find_top_window(void)
{
  GListModel *windows = gtk_window_get_toplevels();

  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
    if (gtk_widget_get_visible(GTK_WIDGET(window)))
      return window;
  }
  return NULL;
}

static void on_quiet(gpointer data)
{
  DalKiosk *self = data;
  GtkWidget *question =
      adw_message_dialog_new(find_top_window(), _("Are you still there?"),
                             _("If not, everything will soon start afresh for the next visitor."));

  /* Translators: the answer to “Are you still there?” */
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(question), "close", _("I am still here"));
  g_set_weak_pointer(&self->question, GTK_WINDOW(question));
  gtk_window_present(self->question);
  self->timer = g_timeout_add_once(self->warning, on_deserted, self);
}

static void on_stirred(gpointer data)
{
  DalKiosk *self = data;

  self->timer = 0;
  stop_waiting(self);
  self->timer = g_timeout_add_once(self->idle - self->warning, on_quiet, self);
}

static gboolean on_event(DalKiosk *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type(event);

  /* GTK makes up pointer motion when widgets move, so motion alone does not begin a visit. */
  if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS || type == GDK_TOUCH_BEGIN ||
      type == GDK_SCROLL ||
      (self->timer && type == GDK_MOTION_NOTIFY && gdk_event_get_time(event) != GDK_CURRENT_TIME)) {
    g_clear_handle_id(&self->timer, g_source_remove);
    /* The question cannot go while it is handling this event. */
    self->timer = g_timeout_add_once(0, on_stirred, self);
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
  stop_waiting(DAL_KIOSK(object));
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
  self->idle = idle_seconds * 1000;
  self->warning = MIN(self->idle / 3, LONGEST_WARNING);
  return self;
}
