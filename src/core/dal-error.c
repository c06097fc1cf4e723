#include "core/dal-error.h"

enum {
  EXCERPT_LENGTH = 60
};

GQuark dal_error_quark(void)
{
  return g_quark_from_static_string("dal-error-quark");
}

gboolean dal_fail(GError **error, const char *format, ...)
{
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error, g_error_new_valist(DAL_ERROR, DAL_ERROR_INVALID, format, arguments));
  va_end(arguments);
  return FALSE;
}

char *dal_excerpt(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *excerpt = g_string_new(NULL);
  const char *next = valid;

  for (guint i = 0; *next && i < EXCERPT_LENGTH; i++, next = g_utf8_next_char(next)) {
    const gunichar character = g_utf8_get_char(next);
    g_string_append_unichar(excerpt, g_unichar_iscntrl(character) ? 0xFFFD : character);
  }
  if (*next)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}
