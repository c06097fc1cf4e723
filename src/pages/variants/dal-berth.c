#include "pages/variants/dal-berth.h"

#include "paint/dal-stage.h"

struct _DalBerth {
  GtkWidget parent;
  GtkWidget *table;
  DalPoint extent;
};

G_DEFINE_FINAL_TYPE(DalBerth, dal_berth, GTK_TYPE_WIDGET)

static void dal_berth_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
  gtk_widget_measure(DAL_BERTH(widget)->table, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = *minimum;
}

static void dal_berth_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  DalBerth *self = DAL_BERTH(widget);
  GtkAllocation place = {0, 0, width, height};

  if (self->extent.x > 0) {
    const DalScene *scene = dal_board_get_scene(dal_table_get_board(DAL_TABLE(self->table)));
    const double unit = MIN(width / self->extent.x, height / self->extent.y);
    int least = 0;

    gtk_widget_measure(self->table, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    place.x = (int)((width - unit * self->extent.x) / 2);
    place.width = MAX(least, (int)lround(unit * dal_stage_extent(&scene->rules).x));
  }
  gtk_widget_size_allocate(self->table, &place, -1);
}

static void dal_berth_dispose(GObject *object)
{
  g_clear_pointer(&DAL_BERTH(object)->table, gtk_widget_unparent);
  G_OBJECT_CLASS(dal_berth_parent_class)->dispose(object);
}

static void dal_berth_class_init(DalBerthClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dal_berth_dispose;
  GTK_WIDGET_CLASS(klass)->measure = dal_berth_measure;
  GTK_WIDGET_CLASS(klass)->size_allocate = dal_berth_size_allocate;
}

static void dal_berth_init(DalBerth *self)
{
  self->table = dal_table_new();
  dal_table_set_show_dice(DAL_TABLE(self->table), FALSE);
  gtk_widget_set_parent(self->table, GTK_WIDGET(self));
}

DalTable *dal_berth_get_table(DalBerth *self)
{
  return DAL_TABLE(self->table);
}

void dal_berth_set_extent(DalBerth *self, DalPoint extent)
{
  self->extent = extent;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}
