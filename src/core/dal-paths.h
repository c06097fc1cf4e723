/* Where the program's own files are, installed or in the build folder. */
#pragma once

#include <glib.h>

/* A file or folder of `data/`, built or from the source: "lessons", "art/thy.svg". */
char *dal_paths_data(const char *name);

/* The folder that holds the compiled translations. */
char *dal_paths_locale(void);

/* The folder that holds the help, with one folder in it for each language. */
char *dal_paths_help(void);

/* A file or folder among what the user has stored. It need not exist. */
char *dal_paths_user(const char *name);

gboolean dal_paths_are_installed(void);
