#include "core/dal-notation.h"

#include "core/dal-error.h"

#include <glib/gi18n.h>

gboolean dal_notation_parse_hole(const DalRules *rules, const char *text, DalHole *hole,
                                 GError **error)
{
  const guint n_holes = rules->game->count_holes(rules);

  for (guint i = 0; i < n_holes; i++) {
    g_autofree char *name = rules->game->notation->format_hole(rules, i);
    if (g_ascii_strcasecmp(name, text) == 0) {
      *hole = i;
      return TRUE;
    }
  }
  g_autofree char *shown = dal_excerpt(text);
  /* Translators: %s is what the user typed, such as “m20”. */
  return dal_fail(error, _("This board has no hole “%s”."), shown);
}

char *dal_notation_split_side(const char *text, DalSide *side, GError **error)
{
  const char *colon = strchr(text, ':');
  if (!colon || (!g_str_equal(colon, ":l") && !g_str_equal(colon, ":d"))) {
    dal_fail(error, _("A position must end with the side to throw: “:l” or “:d”."));
    return NULL;
  }
  *side = colon[1] == 'l' ? DAL_SIDE_LIGHT : DAL_SIDE_DARK;
  return g_strndup(text, colon - text);
}

gboolean dal_notation_parse_position(const DalRules *rules, const char *text, DalPosition *position,
                                     GError **error)
{
  if (!g_str_equal(text, "start"))
    return rules->game->notation->parse_position(rules, text, position, error);
  rules->game->start(rules, DAL_SIDE_LIGHT, position);
  return TRUE;
}

static char *format_step(const DalRules *rules, DalStep step, char separator)
{
  const DalNotation *notation = rules->game->notation;
  g_autofree char *from = notation->format_hole(rules, step.from);
  g_autofree char *to = notation->format_hole(rules, step.to);
  const char *suffix = notation->kind_suffix ? notation->kind_suffix(step.kind) : "";
  return g_strdup_printf("%s%s%c%s", from, suffix, separator, to);
}

char *dal_notation_format_step(const DalRules *rules, const DalPosition *position, DalStep step)
{
  DalPosition after = *position;
  DalEvents events = {0};
  rules->game->apply(rules, &after, step, &events);
  return format_step(rules, step, dal_events_find(&events, DAL_EVENT_CAPTURED) ? 'x' : '-');
}

/* Finds the legal step that is written exactly like this, the piece's kind included. */
static gboolean match_step(const DalRules *rules, const DalPosition *position, const char *text,
                           DalStep *step)
{
  DalStep steps[DAL_MAX_STEPS];
  const guint count = rules->game->list_steps(rules, position, steps);

  for (guint i = 0; i < count; i++) {
    g_autofree char *name = format_step(rules, steps[i], '-');
    if (g_ascii_strcasecmp(name, text) == 0) {
      *step = steps[i];
      return TRUE;
    }
  }
  return FALSE;
}

/* Cuts the mark of a piece's kind off the name of a hole. Returns the kind, or 0 for no mark. */
static guint take_kind(const DalNotation *notation, char *name)
{
  const gsize length = strlen(name);

  for (guint kind = 1; notation->kind_suffix && kind < DAL_MAX_KINDS; kind++) {
    const char *suffix = notation->kind_suffix(kind);
    const gsize start = length - strlen(suffix);
    if (*suffix && start < length && g_ascii_strcasecmp(name + start, suffix) == 0) {
      name[start] = '\0';
      return kind;
    }
  }
  return 0;
}

gboolean dal_notation_parse_step(const DalRules *rules, const DalPosition *position,
                                 const char *text, DalStep *step, GError **error)
{
  g_autofree char *plain = g_strdelimit(g_strdup(text), "xX", '-');
  if (match_step(rules, position, plain, step))
    return TRUE;

  g_auto(GStrv) holes = g_strsplit(plain, "-", 3);
  if (g_strv_length(holes) != 2) {
    g_autofree char *shown = dal_excerpt(text);
    /* Translators: %s is what the user typed. */
    return dal_fail(error, _("The move “%s” is not two holes with “-” or “x” between them."),
                    shown);
  }

  DalHole from = DAL_NO_HOLE;
  DalHole to = DAL_NO_HOLE;
  DalRefusal refusal;
  const guint kind = take_kind(rules->game->notation, holes[0]);
  if (!dal_notation_parse_hole(rules, holes[0], &from, error) ||
      !dal_notation_parse_hole(rules, holes[1], &to, error))
    return FALSE;
  const gboolean found = dal_game_find_step(rules, position, from, to, step, &refusal);
  if (found && kind == 0)
    return TRUE;
  g_set_error_literal(error, DAL_ERROR, DAL_ERROR_ILLEGAL,
                      found ? _("No piece of that kind can make that move.")
                            : _(refusal.reason->sentence));
  return FALSE;
}

char *dal_notation_format_turn(const DalRules *rules, const DalPosition *position, DalThrow throw,
                               const DalTurn *turn)
{
  if (turn->n_steps == 0)
    return g_strdup("pass");

  GString *text = g_string_new(NULL);
  DalPosition now = *position;
  rules->game->begin_turn(rules, &now, throw, NULL);
  for (guint i = 0; i < turn->n_steps; i++) {
    g_autofree char *step = dal_notation_format_step(rules, &now, turn->steps[i]);
    g_string_append_printf(text, "%s%s", i ? " " : "", step);
    rules->game->apply(rules, &now, turn->steps[i], NULL);
  }
  return g_string_free(text, FALSE);
}

char *dal_notation_typeset(const char *steps)
{
  GString *text = g_string_new(steps);

  g_string_replace(text, "-", "–", 0);
  g_string_replace(text, "x", "×", 0);
  return g_string_free(text, FALSE);
}
