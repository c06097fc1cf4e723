#include "core/dal-paths.h"

#include "config.h"

typedef struct {
  char *build; /* NULL when installed */
  char *source;
  char *share;
} Roots;

/* The build folder holds a file that names the source folder, so no binary has that path in it. */
static void find_build_folder(Roots *roots, const char *program)
{
  char *folder = g_path_get_dirname(program);

  for (guint depth = 0; depth < 4; depth++) {
    g_autofree char *marker = g_build_filename(folder, "daldos-uninstalled", NULL);
    if (g_file_get_contents(marker, &roots->source, NULL, NULL)) {
      g_strchomp(roots->source);
      roots->build = folder;
      return;
    }
    char *parent = g_path_get_dirname(folder);
    g_free(folder);
    folder = parent;
  }
  g_free(folder);
}

/* An installed tree may have been moved; then its data lies beside the program's folder. */
static void find_share_folder(Roots *roots, const char *program)
{
  g_autofree char *share = g_canonicalize_filename("../../share", program);
  g_autofree char *ours = g_build_filename(share, "daldos", NULL);
  if (!g_str_equal(share, DAL_DATADIR) && g_file_test(ours, G_FILE_TEST_IS_DIR))
    roots->share = g_steal_pointer(&share);
}

static const Roots *get_roots(void)
{
  static Roots roots;
  static gsize found;

  if (g_once_init_enter(&found)) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (program) {
      find_build_folder(&roots, program);
      find_share_folder(&roots, program);
    }
    g_once_init_leave(&found, 1);
  }
  return &roots;
}

static char *installed_path(const char *folder, const char *name)
{
  const char *share = get_roots()->share;
  return g_build_filename(share ? share : DAL_DATADIR, folder, name, NULL);
}

char *dal_paths_data(const char *name)
{
  const Roots *roots = get_roots();
  if (!roots->build)
    return installed_path("daldos", name);

  g_autofree char *source = g_build_filename(roots->source, "data", name, NULL);
  if (g_file_test(source, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&source);
  return g_build_filename(roots->build, "data", name, NULL);
}

char *dal_paths_locale(void)
{
  const Roots *roots = get_roots();
  if (roots->build)
    return g_build_filename(roots->build, "po", NULL);
  return roots->share ? installed_path("locale", NULL) : g_strdup(DAL_LOCALEDIR);
}

char *dal_paths_help(void)
{
  const Roots *roots = get_roots();
  return roots->build ? g_build_filename(roots->build, "help", NULL) : installed_path("help", NULL);
}

char *dal_paths_user(const char *name)
{
  return g_build_filename(g_get_user_data_dir(), "daldos", name, NULL);
}

gboolean dal_paths_are_installed(void)
{
  return get_roots()->build == NULL;
}
