#include "content/dal-goal.h"

#include "content/dal-deadline.h"

#define EVENT_FORM (DAL_TERM_MAY_HOLES | DAL_TERM_MAY_NUMBERS)

static const DalTermSpec specs[] = {
    {"woke", DAL_EVENT_WOKE, EVENT_FORM},
    {"left", DAL_EVENT_LEFT, EVENT_FORM},
    {"passed", DAL_EVENT_PASSED, EVENT_FORM},
    {"landed", DAL_EVENT_LANDED, EVENT_FORM},
    {"slid", DAL_EVENT_SLID, EVENT_FORM},
    {"captured", DAL_EVENT_CAPTURED, EVENT_FORM},
    {"claimed", DAL_EVENT_CLAIMED, EVENT_FORM},
    {"borne-off", DAL_EVENT_BORNE_OFF, EVENT_FORM},
    {"set-aside", DAL_EVENT_SET_ASIDE, DAL_TERM_MAY_NUMBERS},
    {"lost-throw", DAL_EVENT_LOST_THROW},
    {"die-unused", DAL_EVENT_DIE_UNUSED},
    {"extra-throw", DAL_EVENT_EXTRA_THROW},
    {"won", DAL_EVENT_WON},
    {"any", DAL_GOAL_ANY},
    {"at", DAL_GOAL_AT, DAL_TERM_NEEDS_HOLES},
    {"steps", DAL_GOAL_STEPS, DAL_TERM_NEEDS_NUMBERS},
    {"sum", DAL_GOAL_SUM},
    {"survive", DAL_GOAL_SURVIVE},
    {"die", DAL_GOAL_DIE, DAL_TERM_NEEDS_NUMBERS},
    {"total", DAL_GOAL_TOTAL, DAL_TERM_NEEDS_NUMBERS},
    {"most-captures", DAL_GOAL_MOST_CAPTURES},
    {"safe", DAL_GOAL_SAFE, DAL_TERM_MAY_HOLES},
    {"safest", DAL_GOAL_SAFEST},
    {"threat", DAL_GOAL_THREAT, DAL_TERM_MAY_HOLES},
    {"best-threat", DAL_GOAL_BEST_THREAT},
    {NULL},
};

static void take_note(DalDeeds *self, DalSide mover, const DalEvents *fresh, DalEvents *events)
{
  for (guint i = 0; i < fresh->count; i++) {
    const DalEvent *event = &fresh->events[i];
    dal_events_add(events, event->type, event->side, event->hole, event->count);
    if (mover != self->side) {
      self->lost |= event->type == DAL_EVENT_CAPTURED ? dal_hole_set(event->hole) : 0;
    } else if ((guint)event->type < DAL_GOAL_ANY) {
      self->holes[event->type] |= dal_hole_set(event->hole);
      self->counts[event->type] +=
          event->type == DAL_EVENT_SET_ASIDE ? event->count : MAX(event->count, 1);
    }
  }
}

void dal_deeds_throw(DalDeeds *self, const DalRules *rules, DalPosition *position, DalThrow throw,
                     DalEvents *events)
{
  const DalPosition before = *position;
  DalEvents fresh;

  fresh.count = 0;
  rules->game->begin_turn(rules, position, throw, &fresh);
  take_note(self, before.side, &fresh, events);
  if (before.side == self->side) {
    self->before = before;
    self->throw = dal_game_settle_throw(rules, &before, throw);
    self->after = *position;
  }
}

void dal_deeds_step(DalDeeds *self, const DalRules *rules, DalPosition *position, DalStep step,
                    DalEvents *events)
{
  const DalSide mover = position->side;
  DalEvents fresh;

  fresh.count = 0;
  rules->game->apply(rules, position, step, &fresh);
  take_note(self, mover, &fresh, events);
  if (mover == self->side) {
    self->after = *position;
    self->n_steps++;
    self->n_sums += dal_hole_set_count(step.dice) > 1;
  }
}

gboolean dal_goal_parse(const DalRules *rules, const char *text, DalGoal *goal, GError **error)
{
  return dal_terms_parse(specs, rules, text, goal, error);
}

gboolean dal_goal_parse_event(const char *name, DalEventType *type)
{
  for (const DalTermSpec *spec = specs; spec->kind < DAL_GOAL_ANY; spec++) {
    if (g_str_equal(spec->name, name)) {
      *type = spec->kind;
      return TRUE;
    }
  }
  return FALSE;
}

DalPosition dal_goal_hand_over(const DalRules *rules, const DalPosition *position, DalSide side)
{
  DalPosition turned;
  return position->phase != DAL_PHASE_OVER && dal_odds_hand_over(rules, position, side, &turned)
             ? turned
             : *position;
}

guint dal_goal_count_hits(const DalRules *rules, const DalPosition *position, DalSide attacker,
                          DalHoleSet holes)
{
  const DalPosition turned = dal_goal_hand_over(rules, position, attacker);
  DalOdds odds;
  guint count = 0;

  dal_odds_compute(rules, &turned, &odds);
  for (guint i = 0; i < odds.n_outcomes; i++)
    count += (odds.holes[i] & (holes ? holes : G_MAXUINT64)) != 0;
  return count;
}

/* Higher is better, for the goals that ask for the best of all turns. */
static int score(guint kind, const DalRules *rules, const DalPosition *result, DalSide side)
{
  if (kind == DAL_GOAL_MOST_CAPTURES)
    return -(int)dal_game_count_pieces(rules, result, dal_side_other(side));
  if (rules->game->winner(rules, result) == side)
    return G_MAXINT;
  if (kind == DAL_GOAL_SAFEST)
    return -(int)dal_goal_count_hits(rules, result, dal_side_other(side), 0);
  return dal_goal_count_hits(rules, result, side, 0);
}

/* Past the deadline, which dal_lesson_check() rules out, the move has the benefit of the doubt. */
static gboolean is_best(guint kind, const DalRules *rules, const DalDeeds *deeds)
{
  if (deeds->before.side != deeds->side)
    return FALSE;

  const DalDeadline deadline = dal_deadline_in(DAL_DEADLINE_SEARCH_MS);
  const int played = score(kind, rules, &deeds->after, deeds->side);
  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);
  rules->game->list_turns(rules, &deeds->before, deeds->throw, &list);
  for (guint i = 0; i < list.count && !dal_deadline_has_passed(deadline); i++)
    if (score(kind, rules, &list.turns[i].result, deeds->side) > played)
      return FALSE;
  return TRUE;
}

static gboolean shows_faces(const DalTerm *term, const DalDice *dice, DalThrow throw)
{
  guint taken = 0;

  for (guint i = 0; i < term->n_numbers; i++) {
    guint die = 0;
    while (die < dice->count && (taken & 1U << die || throw.dice[die] != term->numbers[i]))
      die++;
    if (die == dice->count)
      return FALSE;
    taken |= 1U << die;
  }
  return TRUE;
}

/* A term wants all of its holes, and its negation none of them. */
static gboolean covers(const DalTerm *term, DalHoleSet holes)
{
  return term->negated && term->holes ? (holes & term->holes) != 0
                                      : (holes & term->holes) == term->holes;
}

static gboolean holds(const DalTerm *term, const DalRules *rules, const DalDeeds *deeds,
                      const DalPosition *now)
{
  switch (term->kind) {
  case DAL_GOAL_ANY:
    return TRUE;
  case DAL_GOAL_AT:
    return covers(term, dal_game_occupied(rules, now, deeds->side));
  case DAL_GOAL_STEPS:
    return deeds->n_steps == term->numbers[0];
  case DAL_GOAL_SUM:
    return deeds->n_sums > 0;
  case DAL_GOAL_SURVIVE:
    return deeds->lost == 0;
  case DAL_GOAL_DIE:
    return shows_faces(term, &rules->game->dice, deeds->throw);
  case DAL_GOAL_TOTAL:
    return memchr(term->numbers, dal_throw_total(deeds->throw), term->n_numbers) != NULL;
  case DAL_GOAL_SAFE:
    return dal_goal_count_hits(rules, now, dal_side_other(deeds->side), term->holes) == 0;
  case DAL_GOAL_THREAT:
    return dal_goal_count_hits(rules, now, deeds->side, term->holes) > 0;
  case DAL_GOAL_MOST_CAPTURES:
  case DAL_GOAL_SAFEST:
  case DAL_GOAL_BEST_THREAT:
    return is_best(term->kind, rules, deeds);
  default:
    return covers(term, deeds->holes[term->kind]) &&
           deeds->counts[term->kind] >= MAX(term->numbers[0], 1);
  }
}

const DalTerm *dal_goal_find_unmet(const DalGoal *goal, const DalRules *rules,
                                   const DalDeeds *deeds, const DalPosition *now)
{
  for (guint i = 0; i < goal->count; i++)
    if (holds(&goal->terms[i], rules, deeds, now) == goal->terms[i].negated)
      return &goal->terms[i];
  return NULL;
}

gboolean dal_goal_needs_odds(const DalGoal *goal)
{
  for (guint i = 0; i < goal->count; i++)
    if (goal->terms[i].kind >= DAL_GOAL_MOST_CAPTURES)
      return TRUE;
  return FALSE;
}
