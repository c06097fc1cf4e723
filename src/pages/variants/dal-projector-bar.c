#include "pages/variants/dal-projector-bar.h"

#include <glib/gi18n.h>

struct _DalProjectorBar {
  GtkBox parent;
  GtkButton *play;
  GtkWidget *back;
  GtkWidget *on;
  DalProjector *projector;
};

G_DEFINE_FINAL_TYPE(DalProjectorBar, dal_projector_bar, GTK_TYPE_BOX)

static guint starting_signal;

static void update(DalProjectorBar *self)
{
  gtk_button_set_label(self->play, dal_projector_is_playing(self->projector)
                                       ? C_("stop for a while", "Pause")
                                       : _("Show me"));
  gtk_widget_set_sensitive(self->back, dal_projector_can_step(self->projector, -1));
  gtk_widget_set_sensitive(self->on, dal_projector_can_step(self->projector, 1));
}

void dal_projector_bar_start(DalProjectorBar *self)
{
  g_signal_emit(self, starting_signal, 0);
  dal_projector_play(self->projector);
}

static void on_play(DalProjectorBar *self)
{
  if (dal_projector_is_playing(self->projector))
    dal_projector_pause(self->projector);
  else
    dal_projector_bar_start(self);
}

static void on_step(DalProjectorBar *self, GtkWidget *button)
{
  const int direction = button == self->on ? 1 : -1;

  dal_projector_step(self->projector, direction);
  /* A button that goes dead must not take the focus with it. */
  if (!dal_projector_can_step(self->projector, direction))
    gtk_widget_grab_focus(GTK_WIDGET(self->play));
}

static void dal_projector_bar_dispose(GObject *object)
{
  g_clear_object(&DAL_PROJECTOR_BAR(object)->projector);
  G_OBJECT_CLASS(dal_projector_bar_parent_class)->dispose(object);
}

static void dal_projector_bar_class_init(DalProjectorBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_projector_bar_dispose;
  starting_signal = g_signal_new("starting", DAL_TYPE_PROJECTOR_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-projector-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, DalProjectorBar, play);
  gtk_widget_class_bind_template_child(widget_class, DalProjectorBar, back);
  gtk_widget_class_bind_template_child(widget_class, DalProjectorBar, on);
  gtk_widget_class_bind_template_callback(widget_class, on_play);
  gtk_widget_class_bind_template_callback(widget_class, on_step);
}

static void dal_projector_bar_init(DalProjectorBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

DalProjector *dal_projector_bar_attach(DalProjectorBar *self, DalTwinBoards *boards)
{
  self->projector = dal_projector_new(boards);
  g_signal_connect_object(self->projector, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  return self->projector;
}
