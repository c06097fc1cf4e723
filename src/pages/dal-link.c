#include "pages/dal-link.h"

#include "core/dal-error.h"
#include "core/dal-notation.h"
#include "games/dal-games.h"

#include <glib/gi18n.h>

char *dal_link_build(const char *place, ...)
{
  GString *link = g_string_new(place);
  char separator = '?';
  va_list arguments;

  va_start(arguments, place);
  for (const char *key; (key = va_arg(arguments, const char *));) {
    const char *value = va_arg(arguments, const char *);
    if (!value)
      continue;
    g_string_append_printf(link, "%c%s=", separator, key);
    g_string_append_uri_escaped(link, value, "/:,=", TRUE);
    separator = '&';
  }
  va_end(arguments);
  return g_string_free(link, FALSE);
}

char *dal_link_build_position(const char *place, const DalRules *rules, const DalPosition *position)
{
  g_autofree char *rules_text = dal_rules_format(rules);
  g_autofree char *position_text =
      position ? rules->game->notation->format_position(rules, position) : NULL;
  return dal_link_build(place, "rules", rules_text, "position", position_text, NULL);
}

DalLink *dal_link_parse(const char *text, GError **error)
{
  const gsize length = strcspn(text, "?");
  const char *query = text + length + (text[length] != '\0');
  GHashTable *parameters = g_uri_parse_params(query, -1, "&", G_URI_PARAMS_NONE, NULL);

  if (!parameters) {
    g_autofree char *shown = dal_excerpt(text);
    /* Translators: %s is a link to something in the app. */
    dal_fail(error, _("The link “%s” is not written as place?key=value."), shown);
    return NULL;
  }
  DalLink *link = g_new(DalLink, 1);
  *link = (DalLink){g_strndup(text, length), parameters};
  return link;
}

void dal_link_free(DalLink *link)
{
  g_free(link->place);
  g_hash_table_unref(link->parameters);
  g_free(link);
}

const char *dal_link_get(const DalLink *link, const char *key)
{
  return g_hash_table_lookup(link->parameters, key);
}

gboolean dal_link_get_position(const DalLink *link, DalRules *rules, DalPosition *position,
                               GError **error)
{
  const char *rules_text = dal_link_get(link, "rules");
  const char *position_text = dal_link_get(link, "position");
  DalRules parsed = dal_rules_default();

  if ((rules_text && !dal_rules_parse(rules_text, &parsed, error)) ||
      !dal_notation_parse_position(&parsed, position_text ? position_text : "start", position,
                                   error))
    return FALSE;
  *rules = parsed;
  return TRUE;
}
