#include "app/dal-language.h"

#include "config.h"
#include "core/dal-paths.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <locale.h>

static const char *system_language = "en";
static const char *current_language = "en";

const char *dal_language_choose(const char *const *names)
{
  static const char *const served[][2] = {
      {"en", "en"}, {"da", "da"}, {"nb", "nb"}, {"nn", "nb"}, {"no", "nb"}};

  for (guint i = 0; names[i]; i++)
    for (guint j = 0; j < G_N_ELEMENTS(served); j++)
      if (g_str_equal(names[i], served[j][0]))
        return served[j][1];
  return "en";
}

void dal_language_init(void)
{
  g_autofree char *folder = dal_paths_locale();

  /* GLib decides on its first lookup whether to translate libraries at all, and says no if the
   * program has no catalogue for the language. Asked before textdomain(), it says yes for good. */
  (void)g_dgettext("gtk40", "");
  system_language = dal_language_choose(g_get_language_names());

  /* gettext ignores LANGUAGE in the C locale, which is also what a missing locale leaves us in. */
  if (!setlocale(LC_ALL, "") || g_str_equal(setlocale(LC_MESSAGES, NULL), "C"))
    setlocale(LC_ALL, "C.UTF-8");
  gtk_disable_setlocale();

  /* glibc never frees a variable's old value, so changing one that exists is safe beside threads
   * that read the environment. Adding one is not: do that now. */
  g_setenv("LANGUAGE", system_language, TRUE);
  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  dal_language_set("");
}

gboolean dal_language_is_known(const char *code)
{
  return g_strv_contains((const char *const[]){"", "en", "da", "nb", NULL}, code);
}

/* Setting the domain anew empties gettext's cache. A catalogue translates "" into its header. */
static gboolean catalogue_is_used(void)
{
  textdomain(GETTEXT_PACKAGE);
  return *dgettext(GETTEXT_PACKAGE, g_intern_static_string("")) != '\0';
}

/* Newer versions of glibc ignore LANGUAGE under C.UTF-8 too; any other locale will do. */
static gboolean borrow_a_locale(void)
{
  g_autofree char *output = NULL;
  if (!g_spawn_command_line_sync("locale -a", &output, NULL, NULL, NULL))
    return FALSE;

  g_auto(GStrv) locales = g_strsplit(output, "\n", -1);
  for (guint i = 0; locales[i]; i++)
    if (g_str_has_suffix(locales[i], ".utf8") && setlocale(LC_MESSAGES, locales[i]) &&
        catalogue_is_used())
      return TRUE;
  return FALSE;
}

/* Debian's libadwaita 1.2 has no Bokmål, so we bring the few strings of its own that we show.
 * This must follow adw_init(), which binds the domain to the system's folder. */
static void complete_libadwaita(void)
{
  static char *system_folder;
  g_autofree char *catalogue = dal_paths_data("locale/nb/LC_MESSAGES/libadwaita.mo");
  g_autofree char *ours = g_canonicalize_filename("../../..", catalogue);

  if (!system_folder)
    system_folder = g_strdup(bindtextdomain("libadwaita", NULL));
  g_autofree char *theirs =
      g_build_filename(system_folder, "nb", "LC_MESSAGES", "libadwaita.mo", NULL);
  const gboolean lacking =
      g_str_equal(current_language, "nb") && !g_file_test(theirs, G_FILE_TEST_EXISTS);
  bindtextdomain("libadwaita", lacking ? ours : system_folder);
}

gboolean dal_language_set(const char *code)
{
  current_language = *code && dal_language_is_known(code) ? g_intern_string(code) : system_language;
  g_setenv("LANGUAGE", current_language, TRUE);
  if (adw_is_initialized())
    complete_libadwaita();
  return catalogue_is_used() || g_str_equal(current_language, "en") || borrow_a_locale();
}

const char *dal_language_get(void)
{
  return current_language;
}
