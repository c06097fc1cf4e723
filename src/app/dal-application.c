#include "app/dal-application.h"

#include "app/dal-about.h"
#include "app/dal-kiosk.h"
#include "app/dal-language.h"
#include "app/dal-places.h"
#include "app/dal-shortcuts.h"
#include "app/dal-styles.h"
#include "app/help/dal-help.h"
#include "config.h"
#include "model/dal-store.h"
#include "pages/dal-shell.h"

#include <glib/gi18n.h>

enum {
  EXIT_BAD_INPUT = 2,
  DEFAULT_IDLE_SECONDS = 180,
  MAX_IDLE_SECONDS = 86400,
};

struct _DalApplication {
  AdwApplication parent;
  DalWindow *window; /* weak */
  DalKiosk *kiosk;
  int idle_seconds;
  char *first_language; /* from the command line, or NULL */
  guint language_source;
};

G_DEFINE_FINAL_TYPE(DalApplication, dal_application, ADW_TYPE_APPLICATION)

static void set_state(DalApplication *self, const char *name, GVariant *state)
{
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                            state);
}

static gboolean apply_language(gpointer data)
{
  DalApplication *self = data;
  g_autoptr(GVariant) code = g_action_group_get_action_state(G_ACTION_GROUP(self), "language");

  self->language_source = 0;
  if (self->window)
    dal_window_clear(self->window);
  const gboolean served = dal_language_set(g_variant_get_string(code, NULL));
  if (self->window) {
    dal_window_rebuild(self->window, FALSE);
    /* Not translated: this is shown when translation fails. */
    if (!served)
      dal_shell_alert(
          GTK_WIDGET(self->window), "The language cannot be changed",
          "This computer has no UTF-8 locale that allows translations. Install any one, such as en_GB.UTF-8.");
  }
  return G_SOURCE_REMOVE;
}

/* The menu that asked is still handling its click, so the window is rebuilt a moment later. */
static void use_language(DalApplication *self, const char *code)
{
  set_state(self, "language", g_variant_new_string(code));
  if (!self->language_source)
    self->language_source = g_idle_add_full(G_PRIORITY_DEFAULT, apply_language, self, NULL);
}

static void on_language(GSimpleAction *action, GVariant *state, gpointer data)
{
  const char *code = g_variant_get_string(state, NULL);
  if (!dal_language_is_known(code))
    return;
  dal_store_set_string(dal_settings(), "app", "language", code);
  dal_store_save(dal_settings());
  use_language(data, code);
}

static void on_sounds(GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state(action, state);
  dal_store_set_boolean(dal_settings(), "app", "sounds", g_variant_get_boolean(state));
  dal_store_save(dal_settings());
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DalWindow *window = DAL_APPLICATION(data)->window;
  if (window)
    dal_help_show(GTK_WINDOW(window), dal_window_get_place_id(window));
}

static void on_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DalWindow *window = DAL_APPLICATION(data)->window;
  if (window)
    dal_shortcuts_show(GTK_WINDOW(window));
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DalWindow *window = DAL_APPLICATION(data)->window;
  if (window)
    dal_about_show(GTK_WINDOW(window));
}

static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DalApplication *self = data;
  if (self->window)
    gtk_window_close(GTK_WINDOW(self->window));
  g_application_quit(G_APPLICATION(self));
}

static void load_settings(DalApplication *self)
{
  g_autofree char *stored = dal_store_get_string(dal_settings(), "app", "language", "");
  const char *code = self->first_language ? self->first_language : stored;

  set_state(self, "language", g_variant_new_string(dal_language_is_known(code) ? code : ""));
  set_state(self, "sounds",
            g_variant_new_boolean(dal_store_get_boolean(dal_settings(), "app", "sounds", TRUE)));
  dal_language_set(code);
}

static void on_deserted(DalApplication *self)
{
  if (!self->window)
    return;
  dal_window_clear(self->window);
  dal_store_forget_all();
  load_settings(self);
  dal_window_rebuild(self->window, TRUE);
}

static void set_shortcut(DalApplication *self, const char *action, const char *keys)
{
  gtk_application_set_accels_for_action(GTK_APPLICATION(self), action,
                                        (const char *[]){keys, NULL});
}

static void dal_application_startup(GApplication *application)
{
  static const GActionEntry actions[] = {
      {"language", NULL, "s", "''", on_language},
      {"sounds", NULL, NULL, "true", on_sounds},
      {"help", on_help},
      {"shortcuts", on_shortcuts},
      {"about", on_about},
      {"quit", on_quit},
  };
  DalApplication *self = DAL_APPLICATION(application);

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
  dal_styles_init_gtk();
  G_APPLICATION_CLASS(dal_application_parent_class)->startup(application);
  load_settings(self);
  dal_styles_load();
  gtk_window_set_default_icon_name(DAL_APP_ID);

  set_shortcut(self, "app.help", "F1");
  set_shortcut(self, "app.shortcuts", "<Control>question");
  set_shortcut(self, "app.quit", "<Control>q");
  for (int i = 0; i < DAL_N_PLACES; i++) {
    g_autofree char *action = g_strconcat("win.open::", dal_places[i].id, NULL);
    g_autofree char *keys = g_strdup_printf("<Alt>%d", i + 1);
    set_shortcut(self, action, keys);
  }
  if (dal_shell_is_kiosk()) {
    /* Its licence text links to the web. */
    g_action_map_remove_action(G_ACTION_MAP(self), "about");
    self->kiosk = dal_kiosk_new(self->idle_seconds);
    g_signal_connect_swapped(self->kiosk, "deserted", G_CALLBACK(on_deserted), self);
  }
}

static void show_store_problem(const char *message, gpointer data)
{
  DalApplication *self = data;
  if (self->window && gtk_widget_get_visible(GTK_WIDGET(self->window)))
    dal_shell_alert(GTK_WIDGET(self->window), _("There is a problem with your saved data"),
                    message);
  else
    g_printerr("%s\n", message);
}

DalWindow *dal_application_ensure_window(DalApplication *self)
{
  if (!self->window)
    g_set_weak_pointer(&self->window, dal_window_new(GTK_APPLICATION(self)));
  return self->window;
}

/* `link` may be NULL: a new window then shows the place that was open last. */
static void present(DalApplication *self, const char *link)
{
  const gboolean is_new = !self->window;
  DalWindow *window = dal_application_ensure_window(self);
  g_autofree char *last = dal_store_get_string(dal_settings(), "window", "place", "");

  if (is_new && !link)
    dal_window_open(window, dal_places[MAX(0, dal_places_find(last))].id, NULL);
  if (dal_shell_is_kiosk())
    gtk_window_fullscreen(GTK_WINDOW(window));
  dal_window_lay_out(window);
  gtk_window_present(GTK_WINDOW(window));
  if (link)
    dal_shell_open(GTK_WIDGET(window), link);
  dal_store_set_problem_handler(show_store_problem, self);
}

static void dal_application_activate(GApplication *application)
{
  present(DAL_APPLICATION(application), NULL);
}

static int dal_application_command_line(GApplication *application, GApplicationCommandLine *line)
{
  DalApplication *self = DAL_APPLICATION(application);
  GVariantDict *options = g_application_command_line_get_options_dict(line);
  g_autofree const char **files = NULL;
  const char *link = NULL;
  const char *language = NULL;

  g_variant_dict_lookup(options, "open", "&s", &link);
  g_variant_dict_lookup(options, G_OPTION_REMAINING, "^a&ay", &files);
  if (self->window && g_variant_dict_lookup(options, "language", "&s", &language))
    use_language(self, language);
  present(self, link);
  for (guint i = 0; files && files[i]; i++) {
    g_autoptr(GFile) file = g_application_command_line_create_file_for_arg(line, files[i]);
    dal_window_open_file(self->window, file);
  }
  return EXIT_SUCCESS;
}

static int refuse(const char *message)
{
  g_printerr("error: %s\n", message);
  return EXIT_BAD_INPUT;
}

static int dal_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  DalApplication *self = DAL_APPLICATION(application);

  if (g_variant_dict_contains(options, "version")) {
    g_print("daldos " DAL_VERSION "\n");
    return EXIT_SUCCESS;
  }
  if (g_variant_dict_lookup(options, "language", "s", &self->first_language) &&
      !dal_language_is_known(self->first_language))
    return refuse(_("--language must be da, en or nb."));
  g_variant_dict_lookup(options, "idle-seconds", "i", &self->idle_seconds);
  if (self->idle_seconds < 1 || self->idle_seconds > MAX_IDLE_SECONDS)
    return refuse(_("--idle-seconds must be at least one second and at most one day."));

  if (g_variant_dict_contains(options, "kiosk")) {
    dal_shell_set_kiosk(TRUE);
    dal_store_set_volatile(TRUE);
    g_application_set_flags(application,
                            g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
  }
  return -1;
}

static void dal_application_shutdown(GApplication *application)
{
  DalApplication *self = DAL_APPLICATION(application);

  dal_store_set_problem_handler(NULL, NULL);
  g_clear_handle_id(&self->language_source, g_source_remove);
  g_clear_object(&self->kiosk);
  if (self->window)
    gtk_window_destroy(GTK_WINDOW(self->window));
  G_APPLICATION_CLASS(dal_application_parent_class)->shutdown(application);
}

static void dal_application_finalize(GObject *object)
{
  DalApplication *self = DAL_APPLICATION(object);
  g_clear_weak_pointer(&self->window);
  g_free(self->first_language);
  G_OBJECT_CLASS(dal_application_parent_class)->finalize(object);
}

static void dal_application_class_init(DalApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = dal_application_finalize;
  application_class->startup = dal_application_startup;
  application_class->activate = dal_application_activate;
  application_class->command_line = dal_application_command_line;
  application_class->handle_local_options = dal_application_handle_local_options;
  application_class->shutdown = dal_application_shutdown;
}

static void dal_application_init(DalApplication *self)
{
  static const GOptionEntry options[] = {
      {"open", 0, 0, G_OPTION_ARG_STRING, NULL,
       N_("Show a place, such as play or history?page=thy"),
       /* Translators: stands for a value in the command line’s help. */
       N_("LINK")},
      {"language", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Use this language for now"), "da|en|nb"},
      {"kiosk", 0, 0, G_OPTION_ARG_NONE, NULL,
       N_("Run full screen for visitors, and store nothing")},
      {"idle-seconds", 0, 0, G_OPTION_ARG_INT, NULL,
       N_("Let the kiosk start afresh after this many idle seconds"), "N"},
      {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Show the version")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL,
       /* Translators: stands for a saved game or a lesson in the command line’s help. */
       N_("[FILE]")},
      {NULL},
  };

  self->idle_seconds = DEFAULT_IDLE_SECONDS;
  g_application_add_main_option_entries(G_APPLICATION(self), options);
}

DalApplication *dal_application_new(GApplicationFlags flags)
{
  return g_object_new(DAL_TYPE_APPLICATION, "application-id", DAL_APP_ID, "flags",
                      flags | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
