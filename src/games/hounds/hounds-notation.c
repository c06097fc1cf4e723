/* Hounds and Jackals as text: `l4`, `0,0,7,30,off/0,0,0,0,0:l`, `0110`. */
#include "core/dal-error.h"
#include "core/dal-notation.h"
#include "games/hounds/hounds-steps.h"

#include <glib/gi18n.h>

static const char side_letters[] = "ld";

static char *format_hole(const DalRules *rules, DalHole hole)
{
  if (hole == HOUNDS_GOAL)
    return g_strdup("30");

  const char side = side_letters[hounds_hole_side(hole)];
  if (hole > HOUNDS_GOAL)
    return g_strdup_printf("%c%s", side, hole < HOUNDS_HOME ? "hand" : "home");
  return g_strdup_printf("%c%u", side, hounds_hole_number(hole));
}

static const char *kind_suffix(guint kind)
{
  return kind == HOUNDS_KIND_HALFWAY ? "w" : "";
}

static char *format_position(const DalRules *rules, const DalPosition *position)
{
  const HoundsBoard board = hounds_board_of(position);
  GString *text = g_string_new(NULL);

  for (DalSide side = DAL_SIDE_LIGHT; side <= DAL_SIDE_DARK; side++) {
    for (guint i = 0; i < HOUNDS_PIECES; i++) {
      if (board.places[side][i] == HOUNDS_PLACE_OFF)
        g_string_append(text, "off");
      else
        g_string_append_printf(text, "%u", board.places[side][i]);
      g_string_append_c(text, i + 1 < HOUNDS_PIECES ? ',' : "/:"[side]);
    }
  }
  g_string_append_c(text, side_letters[position->side]);
  return g_string_free(text, FALSE);
}

static gboolean fail_shape(GError **error)
{
  return dal_fail(
      error,
      _("A position must give five places for each side, as in “0,0,7,30,off/0,0,0,0,1:l”."));
}

static gboolean parse_side(const DalRules *rules, DalSide side, const char *text,
                           DalPiece pieces[HOUNDS_PIECES], GError **error)
{
  g_auto(GStrv) items = g_strsplit(text, ",", HOUNDS_PIECES + 1);
  if (g_strv_length(items) != HOUNDS_PIECES)
    return fail_shape(error);

  for (guint i = 0; i < HOUNDS_PIECES; i++) {
    guint64 place = HOUNDS_PLACE_OFF;
    if (!g_str_equal(items[i], "off") &&
        !g_ascii_string_to_unsigned(items[i], 10, 0, hounds_last_place(rules), &place, NULL)) {
      g_autofree char *shown = dal_excerpt(items[i]);
      /* Translators: keep “off” in English; it is typed like that. %s is what the user typed. */
      return dal_fail(error, _("The place “%s” is neither “off” nor a number from 0 to %u."), shown,
                      hounds_last_place(rules));
    }
    pieces[i] = (DalPiece){.hole = hounds_hole_at(side, place),
                           .side = side,
                           .kind = hounds_kind_at(rules, place),
                           .count = 1};
  }
  return TRUE;
}

static gboolean parse_position(const DalRules *rules, const char *text, DalPosition *position,
                               GError **error)
{
  DalSide thrower = DAL_SIDE_LIGHT;
  g_autofree char *board = dal_notation_split_side(text, &thrower, error);
  if (!board)
    return FALSE;

  g_auto(GStrv) sides = g_strsplit(board, "/", 3);
  if (g_strv_length(sides) != 2)
    return fail_shape(error);

  DalPiece pieces[2 * HOUNDS_PIECES];
  return parse_side(rules, DAL_SIDE_LIGHT, sides[0], pieces, error) &&
         parse_side(rules, DAL_SIDE_DARK, sides[1], pieces + HOUNDS_PIECES, error) &&
         rules->game->compose(rules, pieces, G_N_ELEMENTS(pieces), thrower, position, error);
}

static char *format_throw(DalThrow throw)
{
  return g_strdup_printf("%u%u%u%u", throw.dice[0], throw.dice[1], throw.dice[2], throw.dice[3]);
}

static gboolean parse_throw(const char *text, DalThrow *throw, GError **error)
{
  if (strlen(text) == 1 && strspn(text, "12345") == 1) {
    *throw = hounds_throw_of(*text - '0');
    return TRUE;
  }
  if (strlen(text) != HOUNDS_N_STICKS || strspn(text, "01") != HOUNDS_N_STICKS) {
    g_autofree char *shown = dal_excerpt(text);
    return dal_fail(
        error,
        /* Translators: %s is what the user typed. */
        _("The throw “%s” is neither a score from 1 to 5 nor four sticks, such as 0110."), shown);
  }
  for (guint i = 0; i < HOUNDS_N_STICKS; i++)
    throw->dice[i] = text[i] - '0';
  return TRUE;
}

const DalNotation hounds_notation = {
    .format_hole = format_hole,
    .format_position = format_position,
    .parse_position = parse_position,
    .format_throw = format_throw,
    .parse_throw = parse_throw,
    .kind_suffix = kind_suffix,
};
