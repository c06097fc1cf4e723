#include "app/dal-window.h"

#include "app/dal-language.h"
#include "app/dal-places.h"
#include "app/dal-toast.h"
#include "core/dal-error.h"
#include "model/dal-store.h"
#include "pages/dal-place.h"
#include "pages/dal-shell.h"

#include <glib/gi18n.h>

enum {
  LEAST_WIDTH = 350, /* 360 with the frame that GTK adds where nothing draws shadows */
  LEAST_HEIGHT = 480,
  DEFAULT_WIDTH = 1160,
  DEFAULT_HEIGHT = 700,
};

struct _DalWindow {
  AdwApplicationWindow parent;
  AdwViewStack *stack;
  GtkOverlay *overlay;
  GtkWidget *toast; /* made on first use */
  AdwViewSwitcherTitle *title;
  AdwViewSwitcherBar *bar;
  guint bar_source;
  GMenu *place_section;
  AdwBin *bins[DAL_N_PLACES]; /* each empty until its place is first needed */
  char *links[DAL_N_PLACES];  /* where each place was before a rebuild */
  int current;
};

static void dal_window_shell_init(DalShellInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(DalWindow, dal_window, ADW_TYPE_APPLICATION_WINDOW,
                              G_IMPLEMENT_INTERFACE(DAL_TYPE_SHELL, dal_window_shell_init))

static DalPlace *peek_place(DalWindow *self, int index)
{
  GtkWidget *child = self->bins[index] ? adw_bin_get_child(self->bins[index]) : NULL;
  return child ? DAL_PLACE(child) : NULL;
}

static DalPlace *ensure_place(DalWindow *self, int index)
{
  if (peek_place(self, index))
    return peek_place(self, index);

  DalPlace *place = g_object_new(dal_places[index].get_type(), NULL);
  const DalPlaceInterface *iface = DAL_PLACE_GET_IFACE(place);
  adw_bin_set_child(self->bins[index], GTK_WIDGET(place));

  g_autofree char *text = g_steal_pointer(&self->links[index]);
  g_autoptr(DalLink) link = dal_link_parse(text ? text : dal_places[index].id, NULL);
  if (link)
    iface->open(place, link, NULL);
  return place;
}

/* Only the place on show answers to its actions. */
static void offer_actions(DalWindow *self, int index, DalPlace *place)
{
  const DalPlaceInterface *iface = place ? DAL_PLACE_GET_IFACE(place) : NULL;
  GActionGroup *actions = iface && iface->get_actions ? iface->get_actions(place) : NULL;
  GMenuModel *menu = iface && iface->get_menu ? iface->get_menu(place) : NULL;

  g_menu_remove_all(self->place_section);
  gtk_widget_insert_action_group(GTK_WIDGET(self), dal_places[index].id, actions);
  if (menu)
    g_menu_append_section(self->place_section, NULL, menu);
}

static void show_place(DalWindow *self, int index)
{
  DalPlace *place = ensure_place(self, index);

  offer_actions(self, self->current, NULL);
  self->current = index;
  offer_actions(self, index, place);
  adw_view_stack_set_visible_child(self->stack, GTK_WIDGET(self->bins[index]));
}

static void on_visible_child(DalWindow *self)
{
  const int index = dal_places_find(adw_view_stack_get_visible_child_name(self->stack));
  if (index >= 0 && index != self->current)
    show_place(self, index);
}

static gboolean update_bar(gpointer data)
{
  DalWindow *self = data;
  const gboolean is_narrow = adw_view_switcher_title_get_title_visible(self->title);

  self->bar_source = 0;
  if (is_narrow)
    adw_view_switcher_bar_set_stack(self->bar, self->stack);
  adw_view_switcher_bar_set_reveal(self->bar, is_narrow);
  return G_SOURCE_REMOVE;
}

/* The title changes during an allocation. A bar revealed then, with no animation, gets no height.
 */
static void queue_bar_update(DalWindow *self)
{
  if (!self->bar_source)
    self->bar_source = g_idle_add_full(G_PRIORITY_HIGH, update_bar, self, NULL);
}

/* Puts the focus in the place on show, unless the place has seen to that. */
static void focus_place(DalWindow *self)
{
  GtkWidget *bin = GTK_WIDGET(self->bins[self->current]);
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

  if (!focus || !gtk_widget_is_ancestor(focus, bin))
    gtk_widget_child_focus(bin, GTK_DIR_TAB_FORWARD);
}

static void build_contents(DalWindow *self)
{
  g_autoptr(GtkBuilder) builder =
      gtk_builder_new_from_resource("/org/daldos/Daldos/app/dal-window.ui");
  g_autofree char *language = g_ascii_strup(dal_language_get(), -1);

  self->stack = ADW_VIEW_STACK(gtk_builder_get_object(builder, "stack"));
  self->overlay = GTK_OVERLAY(gtk_builder_get_object(builder, "overlay"));
  self->title = ADW_VIEW_SWITCHER_TITLE(gtk_builder_get_object(builder, "title"));
  self->bar = ADW_VIEW_SWITCHER_BAR(gtk_builder_get_object(builder, "bar"));
  self->place_section = g_object_ref(G_MENU(gtk_builder_get_object(builder, "place_section")));
  g_object_set(gtk_builder_get_object(builder, "language_button"), "label", language, NULL);
  g_object_set(gtk_builder_get_object(builder, "header"), "show-start-title-buttons",
               !dal_shell_is_kiosk(), "show-end-title-buttons", !dal_shell_is_kiosk(), NULL);

  for (int i = 0; i < DAL_N_PLACES; i++) {
    self->bins[i] = ADW_BIN(adw_bin_new());
    adw_view_stack_add_titled_with_icon(self->stack, GTK_WIDGET(self->bins[i]), dal_places[i].id,
                                        g_dpgettext2(NULL, "place", dal_places[i].title),
                                        dal_places[i].icon);
  }
  /* Only now, since a switcher makes all its buttons anew for each page that is added. */
  adw_view_switcher_title_set_stack(self->title, self->stack);
  g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(on_visible_child),
                           self);
  g_signal_connect_swapped(self->title, "notify::title-visible", G_CALLBACK(queue_bar_update),
                           self);
  gtk_window_set_title(GTK_WINDOW(self), _("Daldøs"));
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self),
                                     GTK_WIDGET(gtk_builder_get_object(builder, "content")));
}

static void close_dialogs(GtkWindow *parent)
{
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  g_autoptr(GPtrArray) dialogs = g_ptr_array_new_with_free_func(g_object_unref);

  for (const GList *item = windows; item; item = item->next)
    if (gtk_window_get_transient_for(item->data) == parent)
      g_ptr_array_add(dialogs, g_object_ref(item->data));
  for (guint i = 0; i < dialogs->len; i++) {
    close_dialogs(dialogs->pdata[i]);
    gtk_window_close(dialogs->pdata[i]);
  }
}

/* A popover that went with the contents would keep its grab, and leave the window deaf. */
static void close_popovers(GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    close_popovers(child);
  if (GTK_IS_POPOVER(widget))
    gtk_popover_popdown(GTK_POPOVER(widget));
}

void dal_window_clear(DalWindow *self)
{
  if (!self->stack)
    return;

  close_dialogs(GTK_WINDOW(self));
  close_popovers(GTK_WIDGET(self));
  g_signal_handlers_disconnect_by_data(self->stack, self);
  g_signal_handlers_disconnect_by_data(self->title, self);
  g_clear_handle_id(&self->bar_source, g_source_remove);
  gtk_window_set_focus(GTK_WINDOW(self), NULL);
  offer_actions(self, self->current, NULL);
  for (int i = 0; i < DAL_N_PLACES; i++) {
    DalPlace *place = peek_place(self, i);
    if (place && DAL_PLACE_GET_IFACE(place)->get_link)
      self->links[i] = DAL_PLACE_GET_IFACE(place)->get_link(place);
    self->bins[i] = NULL;
  }
  self->stack = NULL;
  self->overlay = NULL;
  self->toast = NULL;
  g_clear_object(&self->place_section);
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), NULL);
}

static void forget_links(DalWindow *self)
{
  for (int i = 0; i < DAL_N_PLACES; i++)
    g_clear_pointer(&self->links[i], g_free);
}

void dal_window_rebuild(DalWindow *self, gboolean afresh)
{
  dal_window_clear(self);
  if (afresh) {
    forget_links(self);
    self->current = 0;
  }
  build_contents(self);
  show_place(self, self->current);
  focus_place(self);
}

gboolean dal_window_open(DalWindow *self, const char *link, GError **error)
{
  g_autoptr(DalLink) parsed = dal_link_parse(link, error);
  if (!parsed)
    return FALSE;

  const int index = dal_places_find(parsed->place);
  if (index < 0) {
    g_autofree char *shown = dal_excerpt(parsed->place);
    /* Translators: %s is what the user typed. Keep the five keywords in English. */
    return dal_fail(error,
                    _("Unknown place “%s”. The places are: learn, play, odds, variants, history."),
                    shown);
  }

  const int before = self->current;
  const gboolean had_place = peek_place(self, before) != NULL;
  show_place(self, index);
  DalPlace *place = peek_place(self, index);
  const gboolean opened = DAL_PLACE_GET_IFACE(place)->open(place, parsed, error);
  if (!opened && had_place)
    show_place(self, before);
  focus_place(self);
  return opened;
}

static void shell_open(DalShell *shell, const char *link)
{
  DalWindow *self = DAL_WINDOW(shell);
  g_autoptr(GError) error = NULL;

  if (!self->stack || dal_window_open(self, link, &error))
    return;
  show_place(self, self->current);
  dal_shell_alert(GTK_WIDGET(self), _("That could not be opened"), error->message);
}

static void shell_toast(DalShell *shell, const char *text)
{
  DalWindow *self = DAL_WINDOW(shell);

  if (!self->overlay)
    return;
  if (!self->toast) {
    self->toast = dal_toast_new();
    gtk_overlay_add_overlay(self->overlay, self->toast);
  }
  dal_toast_show(DAL_TOAST(self->toast), text);
}

static GtkWidget *shell_get_place(DalShell *shell, const char *id)
{
  DalWindow *self = DAL_WINDOW(shell);
  const int index = dal_places_find(id);
  return index >= 0 && self->stack ? GTK_WIDGET(ensure_place(self, index)) : NULL;
}

static void dal_window_shell_init(DalShellInterface *iface)
{
  iface->open = shell_open;
  iface->toast = shell_toast;
  iface->get_place = shell_get_place;
}

void dal_window_open_file(DalWindow *self, GFile *file)
{
  g_autofree char *path = g_file_get_path(file);
  if (!path) {
    dal_shell_alert(GTK_WIDGET(self), _("That could not be opened"),
                    _("Only files on this computer can be opened."));
    return;
  }
  g_autofree char *lower = g_ascii_strdown(path, -1);
  g_autofree char *link =
      dal_link_build(g_str_has_suffix(lower, ".xml") ? "learn" : "play", "file", path, NULL);
  dal_shell_open(GTK_WIDGET(self), link);
}

static gboolean on_drop(DalWindow *self, const GValue *value)
{
  dal_window_open_file(self, g_value_get_object(value));
  return TRUE;
}

static void on_open(GSimpleAction *action, GVariant *link, gpointer window)
{
  dal_shell_open(window, g_variant_get_string(link, NULL));
}

static gboolean dal_window_close_request(GtkWindow *window)
{
  DalStore *settings = dal_settings();
  int width = 0;
  int height = 0;

  gtk_window_get_default_size(window, &width, &height);
  dal_store_set_int(settings, "window", "width", width);
  dal_store_set_int(settings, "window", "height", height);
  dal_store_set_boolean(settings, "window", "maximized", gtk_window_is_maximized(window));
  dal_store_set_string(settings, "window", "place", dal_window_get_place_id(DAL_WINDOW(window)));
  dal_store_save(settings);
  return GTK_WINDOW_CLASS(dal_window_parent_class)->close_request(window);
}

static void dal_window_dispose(GObject *object)
{
  dal_window_clear(DAL_WINDOW(object));
  forget_links(DAL_WINDOW(object));
  G_OBJECT_CLASS(dal_window_parent_class)->dispose(object);
}

static void dal_window_class_init(DalWindowClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dal_window_dispose;
  GTK_WINDOW_CLASS(klass)->close_request = dal_window_close_request;
}

static int stored_size(const char *key, int least, int fallback)
{
  const gint64 size = dal_store_get_int(dal_settings(), "window", key, fallback);
  return size >= least && size <= G_MAXINT16 / 4 ? (int)size : fallback;
}

static void dal_window_init(DalWindow *self)
{
  static const GActionEntry actions[] = {{"open", on_open, "s"}};

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  gtk_widget_set_size_request(GTK_WIDGET(self), LEAST_WIDTH, LEAST_HEIGHT);
  gtk_window_set_default_size(GTK_WINDOW(self), stored_size("width", LEAST_WIDTH, DEFAULT_WIDTH),
                              stored_size("height", LEAST_HEIGHT, DEFAULT_HEIGHT));
  if (dal_store_get_boolean(dal_settings(), "window", "maximized", FALSE))
    gtk_window_maximize(GTK_WINDOW(self));

  if (!dal_shell_is_kiosk()) {
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
  }
  build_contents(self);
}

void dal_window_lay_out(DalWindow *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  int width = 0;
  int height = 0;
  int least = 0;

  if (gtk_widget_get_realized(widget) || gtk_window_is_maximized(GTK_WINDOW(self)) ||
      gtk_window_is_fullscreen(GTK_WINDOW(self)))
    return;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX(width, least);
  gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate(widget, width, MAX(height, least), -1, NULL);
}

DalWindow *dal_window_new(GtkApplication *application)
{
  return g_object_new(DAL_TYPE_WINDOW, "application", application, NULL);
}

const char *dal_window_get_place_id(DalWindow *self)
{
  return dal_places[self->current].id;
}

GtkWidget *dal_window_get_place(DalWindow *self)
{
  return GTK_WIDGET(peek_place(self, self->current));
}
