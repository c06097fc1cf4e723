/* The app's language, which can change while it runs and needs no locale of its own installed. */
#pragma once

#include <glib.h>

/* Call first in main(), before any thread starts. */
void dal_language_init(void);

/* Whether `code` is "en", "da", "nb", or "" for the system's language. */
gboolean dal_language_is_known(const char *code);

/* Text that is already on screen stays as it is. Returns FALSE if the C library will not translate,
 * which takes a machine with no UTF-8 locale that it honours. */
gboolean dal_language_set(const char *code);

/* "en", "da" or "nb". */
const char *dal_language_get(void);

/* The first of our languages in a list like g_get_language_names(); Nynorsk readers get Bokmål. */
const char *dal_language_choose(const char *const *names);
