#include "app/help/dal-help.h"

#include "app/dal-language.h"
#include "app/help/dal-help-window.h"
#include "core/dal-paths.h"
#include "pages/dal-shell.h"

char *dal_help_find_folder(void)
{
  g_autofree char *root = dal_paths_help();
  const char *language = g_str_equal(dal_language_get(), "en") ? "C" : dal_language_get();
  return g_build_filename(root, language, dal_paths_are_installed() ? "daldos" : NULL, NULL);
}

/* Yelp is given the file, since a help: address would follow the system's language, not ours, and
 * would not find the build folder. */
static gboolean show_in_yelp(const char *folder, const char *page)
{
  g_autofree char *path = g_strdup_printf("%s/%s.page", folder, page);
  g_autoptr(GSubprocess) yelp = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "yelp", path, NULL);
  return yelp != NULL;
}

void dal_help_show(GtkWindow *parent, const char *page)
{
  g_autofree char *folder = dal_help_find_folder();
  g_autofree char *yelp = g_find_program_in_path("yelp");

  /* Yelp would be a way out of a kiosk. */
  if (yelp && !dal_shell_is_kiosk() && show_in_yelp(folder, page))
    return;
  gtk_window_present(dal_help_window_new(parent, folder, page));
}
