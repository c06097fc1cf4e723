#include "pages/odds/dal-wrap-box.h"

enum {
  COLUMN_GAP = 10,
  ROW_GAP = 6,
};

struct _DalWrapBox {
  GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(DalWrapBox, dal_wrap_box, GTK_TYPE_WIDGET)

/* The first child from this one on that takes up room, or NULL. */
static GtkWidget *skip_hidden(GtkWidget *child)
{
  while (child && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *next_shown(GtkWidget *child)
{
  return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int choose_width(GtkWidget *child, int room)
{
  int minimum = 0;
  int natural = 0;

  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX(minimum, MIN(natural, room));
}

/* Measures the line that starts with `first`, and returns the child that starts the next. */
static GtkWidget *measure_line(GtkWidget *first, int room, GtkRequisition *size)
{
  GtkWidget *child = first;

  *size = (GtkRequisition){-COLUMN_GAP, 0};
  for (; child; child = next_shown(child)) {
    const int width = choose_width(child, room);
    int height = 0;
    if (child != first && size->width + COLUMN_GAP + width > room)
      break;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
    size->width += COLUMN_GAP + width;
    size->height = MAX(size->height, height);
  }
  return child;
}

static void dal_wrap_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline)
{
  GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget));
  GtkRequisition line = {0};

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    measure_line(child, G_MAXINT / 2, &line);
    for (; child; child = next_shown(child))
      *minimum = MAX(*minimum, choose_width(child, 0));
    *natural = MAX(*minimum, line.width);
    return;
  }
  while (child) {
    child = measure_line(child, for_size < 0 ? G_MAXINT / 2 : for_size, &line);
    *minimum += line.height + (child ? ROW_GAP : 0);
  }
  *natural = *minimum;
}

static void dal_wrap_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget));

  for (int y = 0; child;) {
    GtkRequisition line;
    const GtkWidget *end = measure_line(child, width, &line);
    for (int x = (width - line.width) / 2; child != end; child = next_shown(child)) {
      const GtkAllocation place = {x, y, choose_width(child, width), line.height};
      gtk_widget_size_allocate(child, &place, -1);
      x += place.width + COLUMN_GAP;
    }
    y += line.height + ROW_GAP;
  }
}

static GtkSizeRequestMode dal_wrap_box_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void dal_wrap_box_dispose(GObject *object)
{
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))))
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(dal_wrap_box_parent_class)->dispose(object);
}

static void dal_wrap_box_class_init(DalWrapBoxClass *class)
{
  G_OBJECT_CLASS(class)->dispose = dal_wrap_box_dispose;
  GTK_WIDGET_CLASS(class)->measure = dal_wrap_box_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = dal_wrap_box_size_allocate;
  GTK_WIDGET_CLASS(class)->get_request_mode = dal_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void dal_wrap_box_init(DalWrapBox *self)
{
}
