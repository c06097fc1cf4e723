#include "app/dal-styles.h"

#include <adwaita.h>

#define RESOURCES "/org/daldos/Daldos"

static gboolean is_theme_hidden;

void dal_styles_hide_gtk_theme(void)
{
  is_theme_hidden = !g_getenv("GTK_THEME") && g_setenv("GTK_THEME", "Empty", TRUE);
}

/* With the variable still set, libadwaita would load no theme either. */
void dal_styles_init_gtk(void)
{
  if (!is_theme_hidden)
    return;
  gtk_init();
  gtk_settings_get_default();
  g_unsetenv("GTK_THEME");
  is_theme_hidden = FALSE;
  /* GTK reads the icon theme in a thread. Before GtkApplication has started that thread, libadwaita
   * need not wait for it. */
  adw_init();
}

static void read_icon_theme(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, "image-missing"));
}

void dal_styles_load(void)
{
  g_auto(GStrv) names = g_resources_enumerate_children(RESOURCES "/css", 0, NULL);
  GtkIconTheme *icons = gtk_icon_theme_get_for_display(gdk_display_get_default());
  g_autoptr(GTask) task = g_task_new(icons, NULL, NULL, NULL);

  /* Adding our icons made GTK forget the theme. It would read it again only for the first icon. */
  g_task_run_in_thread(task, read_icon_theme);
  for (guint i = 0; names[i]; i++) {
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    g_autofree char *path = g_strconcat(RESOURCES "/css/", names[i], NULL);
    gtk_css_provider_load_from_resource(provider, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  }
}
