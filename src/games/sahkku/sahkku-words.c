/* Sáhkku in words, for status lines and screen readers. */
#include "core/dal-voice.h"
#include "games/sahkku/sahkku-geometry.h"

#include <glib/gi18n.h>

static char *describe_hole(const DalRules *rules, DalHole hole)
{
  static const char *const rows[] = {N_("light’s row %u"), N_("middle row %u"),
                                     N_("dark’s row %u")};
  return g_strdup_printf(_(rows[sahkku_hole_row(hole)]), sahkku_hole_number(hole));
}

static char *locate_hole(const DalRules *rules, DalHole hole, DalHole next)
{
  /* Translators: a place on the sáhkku board, as in “You moved from point 3 of the light row…”. */
  static const char *const rows[] = {N_("point %u of the light row"),
                                     N_("point %u of the middle row"),
                                     N_("point %u of the dark row")};
  const SahkkuRow row = sahkku_hole_row(hole);
  const gboolean is_told = next != DAL_NO_HOLE && sahkku_hole_row(next) == row;

  /* Translators: a place on the sáhkku board. */
  return g_strdup_printf(is_told ? _("point %u") : _(rows[row]), sahkku_hole_number(hole));
}

static const char *describe_king(DalSide owner, DalSide viewer)
{
  if (owner == DAL_SIDE_NONE)
    return _("the king, who belongs to no one");
  if (owner == viewer)
    return _("your king");
  return owner == DAL_SIDE_LIGHT ? _("light’s king") : _("dark’s king");
}

static char *describe_soldiers(const DalPiece *piece, DalSide viewer)
{
  const guint count = piece->count;
  const gboolean light = piece->side == DAL_SIDE_LIGHT;

  if (count <= 1 && piece->side == viewer)
    return g_strdup(_("your soldier"));
  if (count <= 1)
    return g_strdup(light ? _("light soldier") : _("dark soldier"));
  if (piece->side == viewer)
    return g_strdup_printf(ngettext("%u of your soldiers", "%u of your soldiers", count), count);
  return g_strdup_printf(light ? ngettext("%u light soldier", "%u light soldiers", count)
                               : ngettext("%u dark soldier", "%u dark soldiers", count),
                         count);
}

static char *describe_piece(const DalRules *rules, const DalPiece *piece, DalSide viewer)
{
  if (piece->kind == SAHKKU_KIND_KING)
    return g_strdup(describe_king(piece->side, viewer));

  g_autofree char *who = describe_soldiers(piece, viewer);
  if (piece->asleep)
    /* Translators: %s is “your soldier”, “light soldier” or “dark soldier”. */
    return g_strdup_printf(C_("soldier", "%s, asleep"), who);
  if (piece->kind == SAHKKU_KIND_HOMEWARD)
    /* Translators: %s is one or more soldiers, such as “2 dark soldiers”. */
    return g_strdup_printf(_("%s, heading home"), who);
  if (sahkku_heading(piece) != SAHKKU_ROW_M)
    /* Translators: %s is one or more soldiers, such as “2 dark soldiers”. */
    return g_strdup_printf(piece->side == DAL_SIDE_LIGHT ? _("%s, heading for dark’s row")
                                                         : _("%s, heading for light’s row"),
                           who);
  return g_steal_pointer(&who);
}

static char *describe_throw(DalThrow throw)
{
  /* Translators: what a sáhkku die shows. X is the mark that counts one. */
  static const char *const faces[] = {N_("a blank"), N_("an X"), N_("a two"), N_("a three")};

  static const char *const triples[] = {N_("three blanks"), N_("three X"), N_("three twos"),
                                        N_("three threes")};

  if (throw.dice[0] == throw.dice[1] && throw.dice[1] == throw.dice[2])
    return g_strdup(_(triples[throw.dice[0]]));
  /* Translators: a throw of three dice, as in “an X, a three and a blank”. */
  return g_strdup_printf(C_("three dice", "%s, %s and %s"), _(faces[throw.dice[0]]),
                         _(faces[throw.dice[1]]), _(faces[throw.dice[2]]));
}

static char *describe_capture(const DalEvent *event, DalVoice loser)
{
  const gboolean light = event->side == DAL_SIDE_LIGHT;
  const guint count = event->count;

  if (loser == DAL_VOICE_YOU)
    return g_strdup_printf(ngettext("The computer captures %u of your soldiers.",
                                    "The computer captures %u of your soldiers.", count),
                           count);
  if (loser == DAL_VOICE_COMPUTER)
    return g_strdup_printf(ngettext("You capture %u soldier.", "You capture %u soldiers.", count),
                           count);
  if (count == 1)
    return g_strdup(light ? _("Dark captures a light soldier.")
                          : _("Light captures a dark soldier."));
  return g_strdup_printf(
      light
          ? ngettext("Dark captures %u light soldier.", "Dark captures %u light soldiers.", count)
          : ngettext("Light captures %u dark soldier.", "Light captures %u dark soldiers.", count),
      count);
}

static const char *describe_set_aside(const DalEvent *event, DalVoice voice)
{
  static const char *const sentences[DAL_N_VOICES][SAHKKU_N_DICE] = {
      {N_("No X yet: light throws all three dice again."),
       N_("One X lies aside: light throws the other two dice again."),
       N_("Two X lie aside: light throws the last die again.")},
      {N_("No X yet: dark throws all three dice again."),
       N_("One X lies aside: dark throws the other two dice again."),
       N_("Two X lie aside: dark throws the last die again.")},
      {N_("No X yet: you throw all three dice again."),
       N_("One X lies aside: you throw the other two dice again."),
       N_("Two X lie aside: you throw the last die again.")},
      {N_("No X yet: the computer throws all three dice again."),
       N_("One X lies aside: the computer throws the other two dice again."),
       N_("Two X lie aside: the computer throws the last die again.")},
  };
  return _(sentences[voice][event->count]);
}

static char *describe_event(const DalRules *rules, const DalEvent *event, DalSide you)
{
  static const char *const claims[DAL_N_VOICES] = {
      N_("Light wins the king over."), N_("Dark wins the king over."), N_("You win the king over."),
      N_("The computer wins the king over.")};
  static const char *const waits[DAL_N_VOICES] = {
      N_("Light did not get three X, and must wait for the next turn."),
      N_("Dark did not get three X, and must wait for the next turn."),
      N_("You did not get three X, and must wait for the next turn."),
      /* Translators: “it” is the computer, which the sentence before has named. */
      N_("It did not get three X, and must wait for the next turn.")};
  const DalVoice voice = dal_voice_of(event->side, you);

  switch (event->type) {
  case DAL_EVENT_WOKE:
    return g_strdup(event->side == DAL_SIDE_LIGHT ? _("A light soldier wakes.")
                                                  : _("A dark soldier wakes."));
  case DAL_EVENT_CAPTURED:
    return describe_capture(event, voice);
  case DAL_EVENT_CLAIMED:
    return g_strdup(_(claims[voice]));
  case DAL_EVENT_SET_ASIDE:
    return g_strdup(describe_set_aside(event, voice));
  case DAL_EVENT_LOST_THROW:
    return event->count ? g_strdup(_(waits[voice])) : dal_voice_describe_event(event, you);
  case DAL_EVENT_DIE_UNUSED:
    return g_strdup(event->count == 1 ? _("One die cannot be used.")
                                      : _("Two dice cannot be used."));
  case DAL_EVENT_WON:
    return dal_voice_describe_event(event, you);
  default:
    return NULL;
  }
}

const DalWords sahkku_words = {
    .sides = {N_("Light"), N_("Dark")},
    .describe_hole = describe_hole,
    .locate_hole = locate_hole,
    .describe_piece = describe_piece,
    .describe_throw = describe_throw,
    .describe_event = describe_event,
};
