#include "widgets/dal-illustration.h"

struct _DalIllustration {
  GtkWidget parent;
  char *path;
  GdkTexture *texture;
  GCancellable *drawing; /* set while a thread draws */
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE(DalIllustration, dal_illustration, GTK_TYPE_WIDGET)

typedef struct {
  char *path;
  int width; /* in device pixels */
  int height;
} Job;

static void free_job(gpointer data)
{
  Job *job = data;
  g_free(job->path);
  g_free(job);
}

static void draw_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (g_task_return_error_if_cancelled(task))
    return;

  /* GdkPixbuf loads librsvg on first use; linked, it would weigh on every start. Illustrations are
   * twice as wide as high, and what does not fit is cut off. */
  g_autoptr(GdkPixbuf) whole = gdk_pixbuf_new_from_file_at_scale(
      job->path, MAX(job->width, 2 * job->height), MAX(job->width / 2, job->height), FALSE, &error);
  if (!whole) {
    g_task_return_error(task, error);
    return;
  }
  g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(whole, 0, 0, job->width, job->height);
  g_task_return_pointer(task, gdk_texture_new_for_pixbuf(part), g_object_unref);
}

static void on_drawn(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  GdkTexture *texture = g_task_propagate_pointer(G_TASK(result), &error);

  /* The task holds no reference, so the widget may be gone. */
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  DalIllustration *self = data;
  g_clear_object(&self->drawing);
  g_clear_object(&self->texture);
  self->texture = texture;
  self->has_failed = !texture;
  if (!texture)
    g_message("%s: %s", self->path, error->message);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void start_drawing(DalIllustration *self, int width, int height)
{
  const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  Job *job = g_new(Job, 1);

  *job = (Job){g_strdup(self->path), MAX(width, 1) * scale, MAX(height, 1) * scale};
  self->drawing = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, self->drawing, on_drawn, self);
  g_task_set_task_data(task, job, free_job);
  g_task_run_in_thread(task, draw_in_thread);
}

gboolean dal_illustration_is_sharp(DalIllustration *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  const int scale = gtk_widget_get_scale_factor(widget);
  return self->texture &&
         gdk_texture_get_width(self->texture) == MAX(gtk_widget_get_width(widget), 1) * scale &&
         gdk_texture_get_height(self->texture) == MAX(gtk_widget_get_height(widget), 1) * scale;
}

static void dal_illustration_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  DalIllustration *self = DAL_ILLUSTRATION(widget);
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);

  if (self->texture)
    gtk_snapshot_append_texture(snapshot, self->texture, &GRAPHENE_RECT_INIT(0, 0, width, height));
  if (!self->drawing && !self->has_failed && !dal_illustration_is_sharp(self))
    start_drawing(self, width, height);
}

static GtkSizeRequestMode dal_illustration_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void dal_illustration_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                     int *minimum, int *natural, int *minimum_baseline,
                                     int *natural_baseline)
{
  const int least_width = 80;
  *minimum =
      orientation == GTK_ORIENTATION_HORIZONTAL ? least_width : MAX(for_size, least_width) / 2;
  *natural = *minimum;
}

static void dal_illustration_finalize(GObject *object)
{
  DalIllustration *self = DAL_ILLUSTRATION(object);
  g_cancellable_cancel(self->drawing);
  g_clear_object(&self->drawing);
  g_clear_object(&self->texture);
  g_free(self->path);
  G_OBJECT_CLASS(dal_illustration_parent_class)->finalize(object);
}

static void dal_illustration_class_init(DalIllustrationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = dal_illustration_finalize;
  widget_class->snapshot = dal_illustration_snapshot;
  widget_class->measure = dal_illustration_measure;
  widget_class->get_request_mode = dal_illustration_get_request_mode;
  gtk_widget_class_set_css_name(widget_class, "illustration");
}

static void dal_illustration_init(DalIllustration *self)
{
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *dal_illustration_new(const char *path, const char *description)
{
  DalIllustration *self =
      g_object_new(DAL_TYPE_ILLUSTRATION, "accessible-role",
                   description ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->path = g_strdup(path);
  if (description)
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                   -1);
  return GTK_WIDGET(self);
}
