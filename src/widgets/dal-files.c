#include "widgets/dal-files.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  NAME_LENGTH = 60
};

typedef struct {
  GWeakRef widget;
  DalOpenFunc chosen; /* when opening */
  GBytes *contents;   /* when saving */
} Request;

static GtkWindow *window_of(GtkWidget *widget)
{
  GtkRoot *root = widget ? gtk_widget_get_root(widget) : NULL;
  return GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL;
}

static void show_failure(GtkWindow *parent, const char *heading, const GError *error)
{
  GtkWidget *dialog = adw_message_dialog_new(parent, heading, error->message);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  gtk_window_present(GTK_WINDOW(dialog));
}

static void write_file(GtkWidget *widget, GFile *file, GBytes *contents)
{
  g_autoptr(GError) error = NULL;
  gsize length = 0;
  const char *bytes = g_bytes_get_data(contents, &length);

  if (!g_file_replace_contents(file, bytes ? bytes : "", length, NULL, FALSE, G_FILE_CREATE_NONE,
                               NULL, NULL, &error))
    show_failure(window_of(widget), _("The file could not be saved"), error);
}

static void on_response(GtkNativeDialog *dialog, int response, gpointer data)
{
  Request *request = data;
  g_autoptr(GtkWidget) widget = g_weak_ref_get(&request->widget);
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;

  if (file && request->contents)
    write_file(widget, file, request->contents);
  else if (file && window_of(widget))
    request->chosen(widget, file);

  g_weak_ref_clear(&request->widget);
  g_clear_pointer(&request->contents, g_bytes_unref);
  g_free(request);
  g_object_unref(dialog);
}

static GtkFileChooser *new_chooser(GtkWidget *widget, const char *title, DalOpenFunc chosen,
                                   GBytes *contents)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
      title, window_of(widget),
      contents ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  Request *request = g_new0(Request, 1);

  g_weak_ref_init(&request->widget, widget);
  request->chosen = chosen;
  request->contents = contents ? g_bytes_ref(contents) : NULL;
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
  g_signal_connect(dialog, "response", G_CALLBACK(on_response), request);
  return GTK_FILE_CHOOSER(dialog);
}

void dal_files_open(GtkWidget *widget, const char *title, const char *kind, const char *suffix,
                    DalOpenFunc chosen)
{
  GtkFileChooser *chooser = new_chooser(widget, title, chosen, NULL);
  g_autoptr(GtkFileFilter) some = gtk_file_filter_new();
  g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

  gtk_file_filter_set_name(some, kind);
  gtk_file_filter_add_suffix(some, suffix);
  gtk_file_filter_set_name(all, _("All files"));
  gtk_file_filter_add_pattern(all, "*");
  gtk_file_chooser_add_filter(chooser, some);
  gtk_file_chooser_add_filter(chooser, all);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

char *dal_files_make_name(const char *name, const char *suffix)
{
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  g_autofree char *stem = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), NAME_LENGTH));

  g_strstrip(g_strdelimit(stem, "/\\:*?\"<>|\t\r\n", '-'));
  const char *start = stem + strspn(stem, ".- ");
  return g_strconcat(*start ? start : "daldos", ".", suffix, NULL);
}

void dal_files_save(GtkWidget *widget, const char *title, const char *name, const char *suffix,
                    GBytes *contents)
{
  GtkFileChooser *chooser = new_chooser(widget, title, NULL, contents);
  g_autofree char *file_name = dal_files_make_name(name, suffix);

  gtk_file_chooser_set_current_name(chooser, file_name);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void dal_files_export(GtkWidget *widget, const char *title, const char *name,
                      const DalDocument *document, DalFormat format)
{
  static const char *const suffixes[] = {
      [DAL_FORMAT_SVG] = "svg", [DAL_FORMAT_PNG] = "png", [DAL_FORMAT_PDF] = "pdf"};
  g_autoptr(GBytes) contents = dal_document_render(document, format);
  dal_files_save(widget, title, name, suffixes[format], contents);
}

static void print_page(GtkPrintOperation *operation, GtkPrintContext *context, int number,
                       gpointer data)
{
  const GPtrArray *pages = data;
  cairo_surface_t *page = g_ptr_array_index(pages, number);
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  cairo_rectangle_t size;

  cairo_recording_surface_get_extents(page, &size);
  const double scale = MIN(gtk_print_context_get_width(context) / size.width,
                           gtk_print_context_get_height(context) / size.height);
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, page, 0, 0);
  cairo_paint(cr);
}

/* The page may change or go while the dialog is open, so its drawing is recorded first. */
static GPtrArray *record_pages(const DalDocument *document)
{
  GPtrArray *pages = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);

  for (guint i = 0; i < document->n_pages; i++) {
    cairo_surface_t *page = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, document->width, document->height});
    cairo_t *cr = cairo_create(page);
    document->draw(cr, i, document->data);
    cairo_destroy(cr);
    g_ptr_array_add(pages, page);
  }
  return pages;
}

static void on_print_done(GtkWindow *window, GtkPrintOperationResult result,
                          GtkPrintOperation *operation)
{
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error)
    show_failure(window, _("The pages could not be printed"), error);
}

void dal_files_print(GtkWidget *widget, const char *title, const DalDocument *document)
{
  g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  GPtrArray *pages = record_pages(document);

  if (document->width > document->height)
    gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  g_object_set(operation, "job-name", title, "n-pages", (int)pages->len, "default-page-setup",
               setup, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full(G_OBJECT(operation), "pages", pages, (GDestroyNotify)g_ptr_array_unref);
  g_signal_connect(operation, "draw-page", G_CALLBACK(print_page), pages);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_print_done), window_of(widget),
                          G_CONNECT_SWAPPED);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window_of(widget),
                          NULL);
}
