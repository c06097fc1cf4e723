/* Numbers for people. The decimal mark comes from the translation and not from the C locale, since
 * the app can speak Danish on a machine that has no Danish locale. */
#pragma once

#include <glib.h>

/* Rounded to exactly `decimals` places: "59.3", "10,000". */
char *dal_format_number(double value, guint decimals);

/* A share from 0 to 1, with at most `decimals` places: "43.75%", "50%". */
char *dal_format_percent(double share, guint decimals);

/* "10 of 16" */
char *dal_format_count(guint count, guint total);
