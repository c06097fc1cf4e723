#include "pages/play/dal-play-row.h"

enum {
  GAP = 6
};

struct _DalPlayRow {
  GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(DalPlayRow, dal_play_row, GTK_TYPE_WIDGET)

typedef struct {
  GtkWidget *end; /* the first child of the next line */
  int width;
  int height;
  int n_expanding;
} Line;

static GtkWidget *skip_hidden(GtkWidget *child)
{
  while (child && !gtk_widget_should_layout(child))
    child = gtk_widget_get_next_sibling(child);
  return child;
}

static GtkWidget *get_next(GtkWidget *child)
{
  return skip_hidden(gtk_widget_get_next_sibling(child));
}

static int find_width(GtkWidget *child, int room)
{
  int least = 0;
  int natural = 0;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX(least, MIN(natural, room));
}

static Line fill_line(GtkWidget *first, int room)
{
  Line line = {first, -GAP};

  for (; line.end; line.end = get_next(line.end)) {
    const int width = find_width(line.end, room);
    int height = 0;
    if (line.end != first && line.width + GAP + width > room)
      break;
    gtk_widget_measure(line.end, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
    line.width += GAP + width;
    line.height = MAX(line.height, height);
    line.n_expanding += gtk_widget_get_hexpand(line.end);
  }
  return line;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget));

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *natural = MAX(fill_line(child, G_MAXINT).width, 0);
    for (; child; child = get_next(child))
      *minimum = MAX(*minimum, find_width(child, 0));
    return;
  }
  while (child) {
    const Line line = fill_line(child, for_size < 0 ? G_MAXINT : for_size);
    *minimum = *natural += line.height + (line.end ? GAP : 0);
    child = line.end;
  }
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = skip_hidden(gtk_widget_get_first_child(widget));

  for (int y = 0; child;) {
    const Line line = fill_line(child, width);
    const int share = MAX(width - line.width, 0) / MAX(line.n_expanding, 1);
    for (int x = 0; child != line.end; child = get_next(child)) {
      const int own = find_width(child, width) + (gtk_widget_get_hexpand(child) ? share : 0);
      gtk_widget_size_allocate(child, &(GtkAllocation){x, y, own, line.height}, -1);
      x += own + GAP;
    }
    y += line.height + GAP;
  }
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void dispose(GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
    gtk_widget_unparent(child);
  G_OBJECT_CLASS(dal_play_row_parent_class)->dispose(object);
}

static void dal_play_row_class_init(DalPlayRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void dal_play_row_init(DalPlayRow *self)
{
}
