/* What tests of stored data share. Needs no display. */
#pragma once

#include <glib.h>

/* g_test_init(), with the user's data in a folder of its own that goes when the program ends. */
void dal_test_init(int *argc, char ***argv);

/* Removes all that is stored, as before a first start. */
void dal_test_reset_data(void);

/* Puts a file from the test's own source folder among the user's data. */
void dal_test_install_sample(const char *suite, const char *sample, const char *name);

/* Runs the main loop until `condition` holds, and fails after two minutes. */
#define dal_test_wait_for(condition)                                   \
  G_STMT_START                                                         \
  {                                                                    \
    const gint64 dal_test_since = g_get_monotonic_time();              \
    while (!(condition))                                               \
      dal_test_keep_waiting(dal_test_since, G_STRLOC ": " #condition); \
  }                                                                    \
  G_STMT_END

void dal_test_keep_waiting(gint64 since, const char *what);
