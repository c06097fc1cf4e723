#include "analysis/sahkku/sahkku-odds-kit.h"

#include "analysis/sahkku/sahkku-odds.h"
#include "core/dal-format.h"
#include "games/sahkku/sahkku-board.h"

#include <glib/gi18n.h>
#include <math.h>

/* Neither a sleeper nor the king can be captured. */
static DalHoleSet list_prey(const DalRules *rules, const DalPosition *position)
{
  DalPiece pieces[DAL_MAX_PIECES];
  DalHoleSet holes = 0;

  for (guint i = rules->game->list_pieces(rules, position, pieces); i-- > 0;)
    if (pieces[i].side != position->side && pieces[i].kind != SAHKKU_KIND_KING && !pieces[i].asleep)
      holes |= dal_hole_set(pieces[i].hole);
  return holes;
}

static const char *rule_out_captures(const DalRules *rules, const DalPosition *position)
{
  return list_prey(rules, position) ? NULL : _("Sleeping soldiers cannot be captured.");
}

static DalHoleSet list_king(const DalRules *rules, const DalPosition *position)
{
  const SahkkuBoard board = sahkku_board_of(position);
  return board.king_side == position->side ? 0 : dal_hole_set(board.king);
}

static DalHoleSet find_king(const DalRules *rules, const DalPosition *position, DalThrow throw)
{
  const DalHoleSet king = list_king(rules, position);
  if (!king)
    return 0;

  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);
  rules->game->list_turns(rules, position, throw, &list);
  for (guint i = 0; i < list.count; i++)
    if (sahkku_board_of(&list.turns[i].result).king_side == position->side)
      return king;
  return 0;
}

/* The soldier that would be the first to wake. */
static DalHoleSet list_entrant(const DalRules *rules, const DalPosition *position)
{
  const guint sleepers = sahkku_board_of(position).n_asleep[position->side];
  if (sahkku_entry_throws_left(position) == 0 || sleepers == 0)
    return 0;
  return dal_hole_set(sahkku_hole_at(position->side, sleepers - 1));
}

static DalHoleSet find_entry(const DalRules *rules, const DalPosition *position, DalThrow throw)
{
  DalPosition after = *position;
  rules->game->begin_turn(rules, &after, throw, NULL);
  return after.phase == DAL_PHASE_MOVE ? list_entrant(rules, position) : 0;
}

static const char *rule_out_king(const DalRules *rules, const DalPosition *position)
{
  return list_king(rules, position) ? NULL : _("The side that throws has the king already.");
}

static const char *rule_out_entry(const DalRules *rules, const DalPosition *position)
{
  return list_entrant(rules, position) ? NULL : _("The side that throws is in play already.");
}

static double enter_over_turn(const DalRules *rules, const DalPosition *position)
{
  const guint left = sahkku_entry_throws_left(position);
  return left > 1 ? sahkku_entry_chance(rules, position, left) : NAN;
}

static const DalOddsTopic topics[] = {
    {
        .id = "capture",
        .label = NC_("odds topic", "Capture"),
        .word = NC_("odds cell", "hit"),
        .of_any = {N_("Can Light capture a soldier?"), N_("Can Dark capture a soldier?")},
        /* Translators: %s is the name of a point, such as “m4”. */
        .of_chosen = N_("Can a soldier on %s be captured?"),
        .sign = DAL_EVENT_CAPTURED,
        .list_subjects = list_prey,
        .rule_out = rule_out_captures,
    },
    {
        .id = "king",
        .label = NC_("odds topic", "The king"),
        .word = NC_("odds cell", "yes"),
        .of_any = {N_("Can Light win the king?"), N_("Can Dark win the king?")},
        .welcome = TRUE,
        .sign = DAL_EVENT_CLAIMED,
        .find = find_king,
        .list_subjects = list_king,
        .rule_out = rule_out_king,
    },
    {
        .id = "entry",
        /* Translators: to come into play, by throwing three X. */
        .label = NC_("odds topic", "Entering"),
        .word = NC_("odds cell", "yes"),
        .of_any = {N_("Does Light enter play with this throw?"),
                   N_("Does Dark enter play with this throw?")},
        .about_thrower = TRUE,
        .welcome = TRUE,
        .sign = DAL_EVENT_WOKE,
        .find = find_entry,
        .list_subjects = list_entrant,
        .rule_out = rule_out_entry,
        .over_turn = enter_over_turn,
    },
};

static const DalOddsExample examples[] = {
    {"head-on", N_("Head on in the middle row"),
     N_("The sides meet from opposite ends, and each die is a step of its own."), "sahkku",
     "13,m14,m10/13,m2,m6/m8:d", "m10"},
    {"three-x", N_("Three X to begin"),
     N_("One throw seldom does it, but each X is set aside and there are three tries."), "sahkku",
     "start", NULL, "entry"},
    {"king", N_("The race for the king"), N_("A soldier must land exactly on the king to win him."),
     "sahkku", "13,m14,m11/14,m3/m8:l", NULL, "king"},
    {"king-hunts", N_("The king goes hunting"),
     N_("He moves either way, along or across the rows, so behind him is not safe either."),
     "sahkku", "12,m12,m10,m6/14,m1/m8d:d", NULL},
};

static const DalOddsExcuse excuses[] = {
    {"all-dice", N_("One die would reach, but then another die could not be used.")},
    {"must-wake", N_("An X would reach, but it must be used to wake a soldier.")},
    {"needs-x", N_("The distance is right, but that soldier is asleep and wakes only with an X.")},
};

static gboolean holds_x(DalThrow throw)
{
  return memchr(throw.dice, SAHKKU_X, SAHKKU_N_DICE) != NULL;
}

static DalDiceFact describe_opening(const DalRules *rules)
{
  DalDiceFact fact = {_("Three X within three throws"), _("Throws made in the turn"),
                      .n_bars = SAHKKU_ENTRY_THROWS};
  DalPosition opening;

  rules->game->start(rules, DAL_SIDE_LIGHT, &opening);
  for (guint i = 0; i < fact.n_bars; i++)
    fact.chances[i] = sahkku_entry_chance(rules, &opening, i + 1);

  const double chance = fact.chances[fact.n_bars - 1];
  g_autofree char *percent = dal_format_percent(chance, 1);
  g_autofree char *turns = dal_format_number(1 / chance, 1);
  fact.summary = g_strdup_printf(
      /* Translators: the first %s is a percentage, and the second a number such as “5.2”. */
      _("Each X is set aside, and the other dice are thrown again. That gives a chance of %s in each turn, so on average a side needs %s turns to enter play."),
      percent, turns);
  return fact;
}

const DalOddsKit sahkku_odds_kit = {
    .game = &sahkku_game,
    .topics = topics,
    .n_topics = G_N_ELEMENTS(topics),
    .examples = examples,
    .n_examples = G_N_ELEMENTS(examples),
    .excuses = excuses,
    .n_excuses = G_N_ELEMENTS(excuses),
    .is_awaited = holds_x,
    /* Translators: in the key to the grid of throws; said of a throw with a gold corner. */
    .gold_note = N_("Holds an X"),
    .wait_title = N_("Waiting for an X"),
    /* Translators: the first %s is a share such as “37 of 64”, the second a number such as “1.73”.
     */
    .wait_summary = N_("%s throws hold an X, so on average it takes %s throws to get one."),
    .face_names = {NC_("die face", "blank"), NC_("die face", "X"), NC_("die face", "two"),
                   NC_("die face", "three")},
    /* Translators: the name of a view, about the first throws of a game. Keep it short. */
    .dice_label = NC_("odds view", "Opening"),
    .get_dice_fact = describe_opening,
};
