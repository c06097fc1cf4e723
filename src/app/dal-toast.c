#include "app/dal-toast.h"

#include "widgets/dal-status.h"

#include <glib/gi18n.h>

enum {
  SHOWN_SECONDS = 5
};

struct _DalToast {
  AdwBin parent;
  GtkRevealer *revealer;
  DalStatus *status;
  guint timer;
};

G_DEFINE_FINAL_TYPE(DalToast, dal_toast, ADW_TYPE_BIN)

static void dismiss(DalToast *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

static void on_time_up(gpointer data)
{
  DAL_TOAST(data)->timer = 0;
  dismiss(data);
}

void dal_toast_show(DalToast *self, const char *text)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_once(SHOWN_SECONDS * 1000, on_time_up, self);
  gtk_revealer_set_reveal_child(self->revealer, TRUE);
  dal_status_set_text(self->status, text);
}

static void dal_toast_dispose(GObject *object)
{
  g_clear_handle_id(&DAL_TOAST(object)->timer, g_source_remove);
  G_OBJECT_CLASS(dal_toast_parent_class)->dispose(object);
}

static void dal_toast_class_init(DalToastClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dal_toast_dispose;
}

static void dal_toast_init(DalToast *self)
{
  GtkBox *box = g_object_new(GTK_TYPE_BOX, "css-name", "toast", NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign",
                                   GTK_ALIGN_CENTER, "focus-on-click", FALSE, "css-classes",
                                   (const char *[]){"flat", "circular", NULL}, NULL);

  self->status = g_object_new(DAL_TYPE_STATUS, "lines", 1, "xalign", 0.0, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Close the message"), -1);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(dismiss), self);
  gtk_box_append(box, GTK_WIDGET(self->status));
  gtk_box_append(box, button);
  self->revealer = g_object_new(GTK_TYPE_REVEALER, "transition-type",
                                GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP, "child", box, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->revealer));
}

GtkWidget *dal_toast_new(void)
{
  return g_object_new(DAL_TYPE_TOAST, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
}
