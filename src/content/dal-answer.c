#include "content/dal-answer.h"

#include "analysis/dal-odds-kit.h"

#include <glib/gi18n.h>
#include <math.h>

static const DalFeedback right = {.right = TRUE, .outcome = -1};

void dal_feedback_clear(DalFeedback *self)
{
  g_free(self->why);
  *self = (DalFeedback){.outcome = -1};
}

static DalFeedback wrong(char *why, DalHoleSet holes)
{
  return (DalFeedback){.why = why, .holes = holes, .outcome = -1};
}

static DalSetting setting_of(const DalTask *task)
{
  return (DalSetting){&task->rules, &task->position, task->learner, dal_task_get_throw(task)};
}

static guint count_outcomes(const DalTask *task)
{
  return dal_dice_count_outcomes(&task->rules.game->dice);
}

DalHoleSet dal_answer_find_holes(const DalTask *task)
{
  const DalSetting setting = setting_of(task);
  return dal_selector_find(&task->find, &setting);
}

guint64 dal_answer_find_outcomes(const DalTask *task)
{
  return dal_run_find_outcomes(&task->rules, &task->position, &task->goal);
}

guint dal_answer_count_risk(const DalTask *task, guint choice)
{
  return dal_goal_count_hits(&task->rules, &task->choices[choice].result,
                             dal_side_other(task->learner), 0);
}

/* Finds a throw with which the other side captures, to be played out on the board. */
static void add_punishment(DalFeedback *feedback, const DalTask *task, const DalPosition *position,
                           DalHoleSet holes)
{
  const DalRules *rules = &task->rules;
  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);

  feedback->position = dal_goal_hand_over(rules, position, dal_side_other(task->learner));
  for (guint outcome = count_outcomes(task);
       outcome-- > 0 && feedback->position.phase == DAL_PHASE_THROW;) {
    const DalThrow throw = dal_dice_outcome(&rules->game->dice, outcome);
    rules->game->list_turns(rules, &feedback->position, throw, &list);
    for (guint i = 0; i < list.count; i++) {
      const DalTurn *turn = &list.turns[i];
      /* The fewer its steps, the easier it is to follow. */
      if (!(turn->captured & (holes ? holes : G_MAXUINT64)) ||
          (feedback->has_example && turn->n_steps >= feedback->turn.n_steps))
        continue;
      feedback->has_example = TRUE;
      feedback->throw = throw;
      feedback->turn = *turn;
      feedback->holes = turn->captured;
    }
  }
}

static DalFeedback judge_danger(const DalRun *run, const DalTerm *term)
{
  const DalTask *task = run->task;
  const guint risk =
      dal_goal_count_hits(&task->rules, &run->position, dal_side_other(task->learner), term->holes);
  const char *format =
      term->kind == DAL_GOAL_SAFE
          ? _("After that move, the other side captures with %u of %u throws.")
          : _("After that move, the other side captures with %u of %u throws. There is a safer one.");
  DalFeedback feedback = wrong(g_strdup_printf(format, risk, count_outcomes(task)), 0);

  add_punishment(&feedback, task, &run->position, term->holes);
  return feedback;
}

static const char *explain_missing_event(const DalTerm *term, const DalDeeds *deeds)
{
  const gboolean none = deeds->counts[term->kind] == 0;
  const gboolean elsewhere = (term->holes & ~deeds->holes[term->kind]) != 0;

  switch (term->kind) {
  case DAL_EVENT_WOKE:
    if (none)
      return _("Nobody woke up.");
    return elsewhere ? _("The one in the marked hole is still asleep.") : _("You can wake more.");
  case DAL_EVENT_CAPTURED:
    if (none)
      return _("You captured nothing. Only the hole that you land on counts.");
    return elsewhere ? _("The one in the marked hole is still there.") : _("You can capture more.");
  case DAL_EVENT_LEFT:
    return elsewhere ? _("The one in the marked hole had to move.") : NULL;
  case DAL_EVENT_PASSED:
    return elsewhere ? _("You did not pass over the marked hole.") : NULL;
  case DAL_EVENT_LANDED:
    return elsewhere ? _("You did not land in the highlighted hole.") : NULL;
  case DAL_EVENT_SLID:
    return none ? _("You did not land where a line starts.") : NULL;
  case DAL_EVENT_CLAIMED:
    return _("You did not win the piece over. You must land exactly on it.");
  case DAL_EVENT_BORNE_OFF:
    return none ? _("Nothing finished the race.") : NULL;
  case DAL_EVENT_EXTRA_THROW:
    return _("That earns no extra throw.");
  case DAL_EVENT_WON:
    return _("That does not win the game.");
  default:
    return NULL;
  }
}

static const char *explain_term(const DalTerm *term, const DalDeeds *deeds)
{
  if (term->kind == DAL_GOAL_SUM)
    return term->negated ? _("You added the dice together. Play them one at a time.")
                         : _("You split the dice. Add them together for one long move.");
  if (term->negated && term->kind == DAL_EVENT_SLID)
    return _("A line carried you away.");
  if (term->negated)
    return term->kind == DAL_GOAL_AT || term->kind < DAL_GOAL_ANY
               ? _("That is just what you had to avoid.")
               : NULL;

  switch (term->kind) {
  case DAL_GOAL_AT:
    return _("You did not end up in the highlighted hole.");
  case DAL_GOAL_STEPS:
    return deeds->n_steps < term->numbers[0] ? _("Share the dice out between more moves.")
                                             : _("It can be done in fewer moves.");
  case DAL_GOAL_MOST_CAPTURES:
    return _("You can capture more.");
  case DAL_GOAL_THREAT:
    return _("From there, no throw lets you capture next time.");
  case DAL_GOAL_BEST_THREAT:
    return _("Another move gives you more throws that capture next time.");
  default:
    return term->kind < DAL_GOAL_ANY ? explain_missing_event(term, deeds) : NULL;
  }
}

static DalHoleSet find_culprits(const DalRun *run, const DalTerm *term)
{
  if (term->kind > DAL_GOAL_AT)
    return 0;

  const DalHoleSet done =
      term->kind < DAL_GOAL_ANY
          ? run->deeds.holes[term->kind]
          : dal_game_occupied(&run->task->rules, &run->position, run->task->learner);
  if (term->negated)
    return term->holes ? term->holes & done : done;
  return term->holes & ~done;
}

DalFeedback dal_answer_judge_run(const DalRun *run)
{
  const DalTerm *term = dal_run_find_unmet(run);

  if (!term)
    return right;
  if (run->deeds.lost)
    return wrong(g_strdup(_("The other side captured in the marked hole.")), run->deeds.lost);
  if (!term->negated && (term->kind == DAL_GOAL_SAFE || term->kind == DAL_GOAL_SAFEST))
    return judge_danger(run, term);

  const char *why = explain_term(term, &run->deeds);
  return wrong(g_strdup(why ? why : _("That move is allowed, but it is not the one asked for.")),
               find_culprits(run, term));
}

static char *count_missing(guint missing)
{
  return g_strdup_printf(ngettext("Right so far, but there is %u more to find.",
                                  "Right so far, but there are %u more to find.", missing),
                         missing);
}

DalFeedback dal_answer_judge_holes(const DalTask *task, DalHoleSet holes)
{
  const DalSetting setting = setting_of(task);
  const DalHoleSet answer = dal_answer_find_holes(task);
  DalHoleSet extra = holes & ~answer;

  if (extra) {
    const DalHole hole = dal_hole_set_pop(&extra);
    return wrong(dal_selector_explain(&task->find, &setting, hole), dal_hole_set(hole));
  }
  if (holes == answer || (holes && task->kind == DAL_TASK_TOUCH))
    return right;
  return wrong(count_missing(dal_hole_set_count(answer & ~holes)), 0);
}

static const char *find_excuse(const DalGame *game, const DalReason *reason)
{
  const DalOddsKit *kit = dal_odds_kit_for(game);
  for (guint i = 0; kit && i < kit->n_excuses; i++)
    if (g_str_equal(kit->excuses[i].reason, reason->id))
      return _(kit->excuses[i].sentence);
  return NULL;
}

/* The rule that stops an attacker which is at the right distance from the goal's hole, or NULL. */
static const char *find_obstacle(const DalTask *task, DalThrow throw)
{
  const DalRules *rules = &task->rules;
  const DalTerm *term = dal_terms_find(&task->goal, DAL_EVENT_CAPTURED);
  const DalPosition thrown = dal_position_with_throw(rules, &task->position, throw);
  const char *excuse = NULL;

  for (DalHoleSet targets = term ? term->holes : 0; targets;) {
    const DalHole to = dal_hole_set_pop(&targets);
    for (DalHoleSet own = dal_game_occupied(rules, &thrown, thrown.side); own && !excuse;) {
      DalRefusal refusal;
      DalStep step;
      if (!dal_game_find_step(rules, &thrown, dal_hole_set_pop(&own), to, &step, &refusal))
        excuse = find_excuse(rules->game, refusal.reason);
    }
  }
  return excuse;
}

DalFeedback dal_answer_try_outcome(const DalTask *task, guint outcome)
{
  const DalGame *game = task->rules.game;
  DalFeedback feedback = {.outcome = outcome,
                          .has_example = TRUE,
                          .position = task->position,
                          .throw = dal_dice_outcome(&game->dice, outcome)};

  feedback.right = dal_run_find_turn(&task->rules, &task->position, feedback.throw, &task->goal,
                                     dal_deadline_in(DAL_DEADLINE_SEARCH_MS), &feedback.turn);
  /* A goal about the dice alone has no move to show. */
  if (dal_terms_find(&task->goal, DAL_GOAL_DIE) || dal_terms_find(&task->goal, DAL_GOAL_TOTAL))
    feedback.turn.n_steps = 0;
  if (feedback.right)
    return feedback;

  g_autofree char *name = game->words->describe_throw(feedback.throw);
  const char *obstacle = find_obstacle(task, feedback.throw);
  /* Translators: %s is a throw, such as “a dal and a three”. */
  g_autofree char *why = g_strdup_printf(dal_terms_find(&task->goal, DAL_EVENT_CAPTURED)
                                             ? _("With %s, no move lands there.")
                                             : _("A throw of %s does not fit."),
                                         name);
  feedback.why = g_strjoin(" ", why, obstacle, NULL);
  return feedback;
}

DalFeedback dal_answer_judge_outcomes(const DalTask *task, guint64 outcomes)
{
  const guint64 answer = dal_answer_find_outcomes(task);
  guint64 extra = outcomes & ~answer;
  guint64 missing = answer & ~outcomes;

  if (extra)
    return dal_answer_try_outcome(task, dal_hole_set_pop(&extra));
  if (!missing)
    return right;

  g_autofree char *count = count_missing(dal_hole_set_count(missing));
  DalFeedback feedback = dal_answer_try_outcome(task, dal_hole_set_pop(&missing));
  g_autofree char *name = task->rules.game->words->describe_throw(feedback.throw);
  /* Translators: %s is a throw, such as “a dal and a three”. */
  g_autofree char *example = g_strdup_printf(_("Look at %s."), name);
  feedback.right = FALSE;
  feedback.why = g_strjoin(" ", count, example, NULL);
  return feedback;
}

DalFeedback dal_answer_judge_choice(const DalTask *task, guint choice)
{
  const guint risk = dal_answer_count_risk(task, choice);
  const guint other = dal_answer_count_risk(task, !choice);
  if (risk <= other)
    return right;

  DalFeedback feedback = wrong(
      g_strdup_printf(
          _("After that move, the other side captures with %u of %u throws. There is a safer one."),
          risk, count_outcomes(task)),
      0);
  add_punishment(&feedback, task, &task->choices[choice].result, 0);
  return feedback;
}

gboolean dal_answer_is_close(const DalTask *task, guint guess, double value)
{
  const DalFigure *figure = &task->figures[0];
  const double scale = dal_figure_get_scale(figure);
  return fabs(guess - value * (dal_figure_is_share(figure) ? scale : 1)) <= scale / 10;
}
