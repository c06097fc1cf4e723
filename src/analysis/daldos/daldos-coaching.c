#include "analysis/daldos/daldos-coaching.h"

#include "analysis/daldos/daldos-habits.h"
#include "games/daldos/daldos-board.h"

#include <glib/gi18n.h>

enum {
  LAST_PEGS = 5 /* of both sides together */
};

/* Whether a turn lands in the enemy's row while there are sleepers to take in it. */
static gboolean raids(const DaldosRules *rules, const DalPosition *position, const DalTurn *turn)
{
  const DaldosBoard board = daldos_board_of(position);

  for (guint i = 0; i < turn->n_steps; i++)
    if (daldos_view(rules, position->side, turn->steps[i].to) >= rules->loop)
      return (board.enemy & board.asleep) != 0;
  return FALSE;
}

/* In the order in which the verdict names the differences, so that the lesson fits its words. */
static const char *find_lesson(const DalRules *rules, const DalPosition *position,
                               const DalRatedTurn *played, const DalRatedTurn *best)
{
  const DaldosRules unpacked = daldos_rules_unpack(rules);
  const DaldosBoard board = daldos_board_of(position);

  if (best->facts.captures > played->facts.captures)
    return "capture-when-you-can";
  if (best->facts.risk >= 0 && played->facts.risk > best->facts.risk)
    return "out-of-reach";
  if (dal_hole_set_count(board.own | board.enemy) <= LAST_PEGS)
    return "last-pegs";
  if (raids(&unpacked, position, &best->turn) != raids(&unpacked, position, &played->turn))
    return "raiding";
  if (best->facts.threat > played->facts.threat)
    return "getting-behind";
  if (best->facts.wakes != played->facts.wakes)
    return unpacked.wake_in_order ? "waking-in-order" : "waking";
  return best->turn.n_steps != played->turn.n_steps ? "split-or-sum" : "getting-behind";
}

static char *describe_captures(guint count)
{
  /* Translators: “it” is the best turn (træk, trekk). */
  return g_strdup(count == 1 ? _("It takes a peg.") : _("It takes two pegs."));
}

static char *describe_wakes(guint count)
{
  /* Translators: “it” is the best turn (træk, trekk). */
  return g_strdup(count == 1 ? _("It wakes a peg.") : _("It wakes two pegs."));
}

const DalCoaching daldos_coaching = {
    .count_exposed = daldos_habits_count_exposed,
    .find_lesson = find_lesson,
    .describe_captures = describe_captures,
    .describe_wakes = describe_wakes,
};
