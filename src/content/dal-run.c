#include "content/dal-run.h"

#include "core/dal-error.h"
#include "core/dal-notation.h"

#include <glib/gi18n.h>

/* A search is made while the learner waits, so it is cut off. */
enum {
  SEARCH_BUDGET = 400000,
  COST_OF_ODDS = 60,
  COST_OF_REPLY = 10,
};

typedef struct {
  gboolean meets;
  int budget;
  DalDeadline deadline;
  DalTurn turn;
} Search;

DalRun dal_run_new(const DalTask *task, guint64 seed)
{
  return (DalRun){
      .task = task,
      .seed = seed,
      .position = task->position,
      .deeds = {.side = task->learner, .before = task->position, .after = task->position},
  };
}

gboolean dal_run_is_over(const DalRun *self)
{
  if (self->position.phase != DAL_PHASE_THROW)
    return self->position.phase == DAL_PHASE_OVER;
  return self->task->kind != DAL_TASK_GAME && self->n_throws >= self->task->n_throws;
}

gboolean dal_run_is_learners_turn(const DalRun *self)
{
  return self->position.side == self->task->learner;
}

const DalTerm *dal_run_find_unmet(const DalRun *self)
{
  return dal_goal_find_unmet(&self->task->goal, &self->task->rules, &self->deeds, &self->position);
}

DalThrow dal_run_peek_throw(const DalRun *self)
{
  if (self->n_throws < self->task->n_throws)
    return self->task->throws[self->n_throws];
  DalRandom random = dal_random_new(self->seed, self->n_throws);
  return dal_dice_roll(&self->task->rules.game->dice, &random);
}

void dal_run_throw(DalRun *self, DalEvents *events)
{
  self->n_replies += !dal_run_is_learners_turn(self);
  dal_deeds_throw(&self->deeds, &self->task->rules, &self->position, dal_run_peek_throw(self),
                  events);
  self->n_throws++;
}

void dal_run_step(DalRun *self, DalStep step, DalEvents *events)
{
  dal_deeds_step(&self->deeds, &self->task->rules, &self->position, step, events);
}

gboolean dal_run_parse_turn(const DalRules *rules, const DalPosition *position, DalThrow throw,
                            const char *text, DalTurn *turn, GError **error)
{
  g_auto(GStrv) words = dal_terms_split(text);
  const gboolean is_pass = words[0] && !words[1] && g_str_equal(words[0], "pass");

  *turn = (DalTurn){.result = *position};
  rules->game->begin_turn(rules, &turn->result, throw, NULL);
  for (guint i = 0; words[i] && !is_pass; i++) {
    DalStep step;
    if (turn->result.phase != DAL_PHASE_MOVE || i == DAL_MAX_TURN_STEPS)
      return dal_fail(error, _("The move has more steps than the throw allows."));
    if (!dal_notation_parse_step(rules, &turn->result, words[i], &step, error))
      return FALSE;
    rules->game->apply(rules, &turn->result, step, NULL);
    turn->steps[turn->n_steps++] = step;
  }
  return turn->result.phase != DAL_PHASE_MOVE ||
         dal_fail(error, _("The move leaves dice that must be played."));
}

DalTurn dal_run_choose_reply(const DalRun *self)
{
  const DalTask *task = self->task;
  const DalThrow throw = dal_run_peek_throw(self);
  DalTurn turn;

  if (task->replies && self->n_replies < g_strv_length(task->replies) &&
      dal_run_parse_turn(&task->rules, &self->position, throw, task->replies[self->n_replies],
                         &turn, NULL))
    return turn;
  if (task->opponent) {
    DalRandom random = dal_random_new(~self->seed, self->n_throws);
    return dal_player_play(task->opponent, &task->rules, &self->position, throw, &random,
                           DAL_EFFORT_QUICK);
  }

  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);
  task->rules.game->list_turns(&task->rules, &self->position, throw, &list);
  turn = list.turns[0];
  for (guint i = 1; i < list.count; i++)
    if (list.turns[i].n_captured > turn.n_captured)
      turn = list.turns[i];
  return turn;
}

/* Pays for work that may be slow; FALSE if the search has to end. */
static gboolean afford(Search *search, int cost)
{
  search->budget = dal_deadline_has_passed(search->deadline) ? -1 : search->budget - cost;
  return search->budget >= 0;
}

/* `depth` counts the steps of the learner's first turn, and is -1 once that turn is over. */
static gboolean search_on(Search *search, const DalRun *run, int depth)
{
  const DalRules *rules = &run->task->rules;
  DalRun next = *run;

  if (--search->budget < 0)
    return FALSE;
  if (dal_run_is_over(run)) {
    if (dal_goal_needs_odds(&run->task->goal) && !afford(search, COST_OF_ODDS))
      return FALSE;
    return (dal_run_find_unmet(run) == NULL) == search->meets;
  }
  if (run->position.phase == DAL_PHASE_THROW) {
    const gboolean is_reply = !dal_run_is_learners_turn(run);
    if (is_reply && !afford(search, COST_OF_REPLY))
      return FALSE;
    const DalTurn reply = is_reply ? dal_run_choose_reply(run) : (DalTurn){0};
    dal_run_throw(&next, NULL);
    for (guint i = 0; i < reply.n_steps; i++)
      dal_run_step(&next, reply.steps[i], NULL);
    return search_on(search, &next, is_reply || next.position.phase == DAL_PHASE_MOVE ? depth : -1);
  }

  DalStep steps[DAL_MAX_STEPS];
  const guint count = rules->game->list_steps(rules, &run->position, steps);
  for (guint i = 0; i < count; i++) {
    next = *run;
    dal_run_step(&next, steps[i], NULL);
    const gboolean goes_on = depth >= 0 && next.position.phase == DAL_PHASE_MOVE;
    if (!search_on(search, &next, goes_on ? depth + 1 : -1))
      continue;
    if (depth >= 0 && depth < DAL_MAX_TURN_STEPS) {
      search->turn.steps[depth] = steps[i];
      search->turn.n_steps = MAX(search->turn.n_steps, depth + 1);
      search->turn.result = goes_on ? search->turn.result : next.position;
    }
    return TRUE;
  }
  return FALSE;
}

static DalSearch run_search(const DalRun *self, Search search, DalTurn *turn)
{
  search.turn.result = self->position;
  const gboolean found = search_on(&search, self, 0);

  if (turn)
    *turn = search.turn;
  if (found)
    return DAL_SEARCH_FOUND;
  return search.budget < 0 ? DAL_SEARCH_TOO_LONG : DAL_SEARCH_NONE;
}

DalSearch dal_run_search(const DalRun *self, gboolean meets, DalTurn *turn)
{
  return run_search(self, (Search){meets, SEARCH_BUDGET, dal_deadline_in(DAL_DEADLINE_SEARCH_MS)},
                    turn);
}

gboolean dal_run_find_turn(const DalRules *rules, const DalPosition *position, DalThrow throw,
                           const DalGoal *goal, DalDeadline deadline, DalTurn *turn)
{
  const DalTask task = {.kind = DAL_TASK_MOVE,
                        .rules = *rules,
                        .position = *position,
                        .learner = position->side,
                        .throws = {throw},
                        .n_throws = 1,
                        .goal = *goal};
  const DalRun run = dal_run_new(&task, 0);
  return run_search(&run, (Search){TRUE, G_MAXINT, deadline}, turn) == DAL_SEARCH_FOUND;
}

guint64 dal_run_find_outcomes(const DalRules *rules, const DalPosition *position,
                              const DalGoal *goal)
{
  const DalDice *dice = &rules->game->dice;
  const DalDeadline deadline = dal_deadline_in(DAL_DEADLINE_SEARCH_MS);
  guint64 outcomes = 0;

  for (guint i = 0; i < dal_dice_count_outcomes(dice); i++)
    if (dal_run_find_turn(rules, position, dal_dice_outcome(dice, i), goal, deadline, NULL))
      outcomes |= (guint64)1 << i;
  return outcomes;
}
