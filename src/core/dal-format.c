#include "core/dal-format.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static char *format_decimal(double value, guint decimals, gboolean trim)
{
  char format[16];
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  /* printf would round 6.25 to even; schools round halves up. */
  const double scale = pow(10, decimals);
  const double rounded = round(fabs(value) * scale) / scale;
  g_snprintf(format, sizeof format, "%%.%uf", decimals);
  g_ascii_formatd(digits, sizeof digits, format, rounded);

  GString *text = g_string_new(value < 0 && rounded > 0 ? "−" : "");
  const gsize whole = strcspn(digits, ".");
  for (gsize i = 0; i < whole; i++) {
    if (i > 0 && (whole - i) % 3 == 0)
      /* Translators: the mark between groups of three digits, as in 10,000. */
      g_string_append(text, C_("thousands separator", ","));
    g_string_append_c(text, digits[i]);
  }

  const char *fraction = digits + whole + (digits[whole] != '\0');
  gsize length = strlen(fraction);
  while (trim && length > 0 && fraction[length - 1] == '0')
    length--;
  if (length > 0) {
    /* Translators: the mark before the decimals, as in 43.75. */
    g_string_append(text, C_("decimal mark", "."));
    g_string_append_len(text, fraction, (gssize)length);
  }
  return g_string_free(text, FALSE);
}

char *dal_format_number(double value, guint decimals)
{
  return format_decimal(value, decimals, FALSE);
}

char *dal_format_percent(double share, guint decimals)
{
  g_autofree char *number = format_decimal(share * 100, decimals, TRUE);
  /* Translators: a percentage. Put a no-break space before the sign if your language has one. */
  return g_strdup_printf(C_("percentage", "%s%%"), number);
}

char *dal_format_count(guint count, guint total)
{
  g_autofree char *part = dal_format_number(count, 0);
  g_autofree char *whole = dal_format_number(total, 0);
  /* Translators: a share, as in “10 of 16”. */
  return g_strdup_printf(C_("share", "%s of %s"), part, whole);
}
