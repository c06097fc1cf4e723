#include "pages/history/dal-exhibit-die.h"

#include "pages/history/dal-history-parts.h"
#include "widgets/dal-clock.h"
#include "widgets/dal-status.h"
#include "widgets/dal-texture.h"

#include <glib/gi18n.h>
#include <math.h>

#define PIXELS_A_FACE 70.0

struct _DalExhibitDie {
  GtkBox parent;
  DalRules rules;
  GtkWidget *area;
  DalStatus *status;
  DalClock clock;
  double roll;   /* as it is drawn now */
  double origin; /* where the drag or the settling began */
  int face;      /* where it comes to rest */
};

G_DEFINE_FINAL_TYPE(DalExhibitDie, dal_exhibit_die, GTK_TYPE_BOX)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const DalExhibitDie *self = data;
  dal_paint_rolling_die(cr, &self->rules, self->roll, width, height, dal_texture_get_style());
}

static void settle_step(GtkWidget *widget)
{
  DalExhibitDie *self = DAL_EXHIBIT_DIE(widget);
  self->roll = adw_lerp(self->origin, self->face,
                        adw_easing_ease(ADW_EASE_OUT_CUBIC, dal_clock_get_progress(&self->clock)));
  gtk_widget_queue_draw(self->area);
}

static void describe(DalExhibitDie *self)
{
  const guint top = dal_paint_face_at(&self->rules, self->face);
  const guint bottom =
      dal_paint_face_at(&self->rules, self->face + self->rules.game->dice.n_faces / 2);
  /* Translators: the values of two opposite faces of a die, and their sum. */
  g_autofree char *text =
      g_strdup_printf(_("The top is worth %u and the bottom %u. Together they make %u."), top,
                      bottom, top + bottom);
  dal_status_set_text(self->status, text);
}

static void settle_on(DalExhibitDie *self, int face)
{
  self->face = face;
  self->origin = self->roll;
  dal_clock_stop(&self->clock);
  dal_clock_start(&self->clock, 0.45);
  describe(self);
}

static void turn_on(DalExhibitDie *self)
{
  settle_on(self, self->face + 1);
}

static void turn_back(DalExhibitDie *self)
{
  settle_on(self, self->face - 1);
}

static void on_drag_begun(DalExhibitDie *self, double x, double y, GtkGesture *gesture)
{
  gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  dal_clock_stop(&self->clock);
  self->origin = self->roll;
}

static void on_dragged(DalExhibitDie *self, double dx, double dy)
{
  self->roll = self->origin - dy / PIXELS_A_FACE;
  gtk_widget_queue_draw(self->area);
}

static void on_drag_ended(DalExhibitDie *self, double dx, double dy)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  settle_on(self, fabs(dy) < 8 ? self->face + 1 : (int)lround(self->roll));
}

static GtkWidget *new_area(DalExhibitDie *self)
{
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 150, "hexpand", TRUE,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkGesture *drag = gtk_gesture_drag_new();

  g_object_connect(drag, "swapped-signal::drag-begin", on_drag_begun, self,
                   "swapped-signal::drag-update", on_dragged, self, "swapped-signal::drag-end",
                   on_drag_ended, self, NULL);
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));
  gtk_widget_set_cursor_from_name(area, "ns-resize");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("A long die with four faces"), -1);
  dal_texture_follow_style(area);
  return area;
}

static void dal_exhibit_die_dispose(GObject *object)
{
  dal_clock_stop(&DAL_EXHIBIT_DIE(object)->clock);
  G_OBJECT_CLASS(dal_exhibit_die_parent_class)->dispose(object);
}

static void dal_exhibit_die_class_init(DalExhibitDieClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dal_exhibit_die_dispose;
}

static void dal_exhibit_die_init(DalExhibitDie *self)
{
  GtkWidget *back = dal_history_icon_button_new("go-down-symbolic", _("Turn the die back"));
  GtkWidget *on = dal_history_icon_button_new("go-up-symbolic", _("Turn the die"));
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);

  self->clock = (DalClock){GTK_WIDGET(self), settle_step, settle_step};
  self->area = new_area(self);
  self->status = g_object_new(DAL_TYPE_STATUS, "lines", 1, NULL);
  g_signal_connect_swapped(back, "clicked", G_CALLBACK(turn_back), self);
  g_signal_connect_swapped(on, "clicked", G_CALLBACK(turn_on), self);

  gtk_box_append(GTK_BOX(row), back);
  gtk_box_append(GTK_BOX(row), self->area);
  gtk_box_append(GTK_BOX(row), on);
  gtk_box_append(GTK_BOX(self), row);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->status));
  gtk_widget_add_css_class(GTK_WIDGET(self), "exhibit");
}

GtkWidget *dal_exhibit_die_new(const DalRules *rules)
{
  DalExhibitDie *self = g_object_new(DAL_TYPE_EXHIBIT_DIE, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 12, NULL);
  self->rules = *rules;
  describe(self);
  return GTK_WIDGET(self);
}
