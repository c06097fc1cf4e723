/* Daldøs in words, for status lines and screen readers. */
#include "games/daldos/daldos-geometry.h"

#include <glib/gi18n.h>

static char *describe_hole(const DalRules *rules, DalHole hole)
{
  const guint number = daldos_hole_number(rules, hole);

  switch (daldos_hole_row(rules, hole)) {
  case DALDOS_ROW_A:
    /* Translators: a hole, by its row and its number from the stern. */
    return g_strdup_printf(_("light’s row %u"), number);
  case DALDOS_ROW_B:
    /* Translators: a hole, by its row and its number from the stern. */
    return g_strdup_printf(_("dark’s row %u"), number);
  default:
    /* Translators: a hole, by its row and its number from the stern. */
    return g_strdup_printf(_("middle row %u"), number);
  }
}

static char *describe_piece(const DalRules *rules, const DalPiece *piece, DalSide viewer)
{
  if (piece->side == viewer)
    return g_strdup(piece->asleep ? _("your peg, asleep") : _("your peg, awake"));
  if (piece->side == DAL_SIDE_LIGHT)
    return g_strdup(piece->asleep ? _("light peg, asleep") : _("light peg, awake"));
  return g_strdup(piece->asleep ? _("dark peg, asleep") : _("dark peg, awake"));
}

static char *describe_throw(DalThrow throw)
{
  /* Translators: what a die shows. A “dal” is the one. */
  static const char *const faces[] = {N_("a dal"), N_("a two"), N_("a three"), N_("a four")};

  if (throw.dice[0] == DALDOS_DAL && throw.dice[1] == DALDOS_DAL)
    return g_strdup(_("a double dal"));
  /* Translators: a throw of two dice, as in “a dal and a three”. */
  return g_strdup_printf(C_("two dice", "%s and %s"), _(faces[throw.dice[0] - 1]),
                         _(faces[throw.dice[1] - 1]));
}

static char *describe_event(const DalRules *rules, const DalEvent *event)
{
  const gboolean light = event->side == DAL_SIDE_LIGHT;

  switch (event->type) {
  case DAL_EVENT_WOKE:
    return g_strdup(light ? _("A light peg wakes.") : _("A dark peg wakes."));
  case DAL_EVENT_CAPTURED:
    return g_strdup(light ? _("Dark captures a light peg.") : _("Light captures a dark peg."));
  case DAL_EVENT_LOST_THROW:
    return g_strdup(light ? _("Light cannot move, so the throw is lost.")
                          : _("Dark cannot move, so the throw is lost."));
  case DAL_EVENT_DIE_UNUSED:
    return g_strdup(_("The other die cannot be used."));
  case DAL_EVENT_EXTRA_THROW:
    return g_strdup(light ? _("A double dal: light throws again.")
                          : _("A double dal: dark throws again."));
  case DAL_EVENT_WON:
    return g_strdup(light ? _("Light wins.") : _("Dark wins."));
  default:
    return NULL;
  }
}

const DalWords daldos_words = {
    /* Translators: the two sides, named after the colour of their pegs. */
    .sides = {N_("Light"), N_("Dark")}, .describe_hole = describe_hole,
    .describe_piece = describe_piece,   .describe_throw = describe_throw,
    .describe_event = describe_event,
};
