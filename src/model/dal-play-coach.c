#include "model/dal-play-coach.h"

#include "model/dal-play-words.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum {
  JOB_HINT,
  JOB_VERDICT,
  JOB_CHANCE,
  N_JOBS,
} JobType;

/* A question for a worker thread, and room for its answer. */
typedef struct {
  JobType type;
  DalRules rules;
  DalRecordTurn turn; /* for the chance, only `before` counts */
  DalVerdict verdict; /* for a hint, only `hint` counts */
  double chance;
} Job;

struct _DalPlayCoach {
  GObject parent;

  DalPlay *play;
  gboolean tutor;
  gboolean show_chance;
  GCancellable *jobs[N_JOBS];

  gboolean has_hint;
  DalHint hint;
  gboolean has_verdict;
  DalVerdict verdict;
  double chance;
};

enum {
  PROP_TUTOR = 1,
  PROP_SHOW_CHANCE,
};

static guint spoke_signal;
static guint changed_signal;

G_DEFINE_FINAL_TYPE(DalPlayCoach, dal_play_coach, G_TYPE_OBJECT)

static const DalRecordTurn *last_turn(DalPlayCoach *self)
{
  const DalRecord *record = dal_play_get_record(self->play);
  return dal_record_turn(record, dal_record_count_turns(record) - 1);
}

static void cancel(DalPlayCoach *self, JobType type)
{
  g_cancellable_cancel(self->jobs[type]);
  g_clear_object(&self->jobs[type]);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const DalRules *rules = &job->rules;
  const DalRecordTurn *turn = &job->turn;

  if (g_task_return_error_if_cancelled(task))
    return;
  if (job->type == JOB_HINT)
    job->verdict.hint =
        dal_coach_hint(rules, &turn->before, turn->throw, turn->steps, turn->n_steps);
  else if (job->type == JOB_VERDICT)
    job->verdict = dal_coach_judge(rules, &turn->before, turn->throw, turn->steps, turn->n_steps);
  else
    job->chance = dal_strategy_for(rules->game)
                      ->win_chance(rules, &turn->before, DAL_SIDE_LIGHT, DAL_EFFORT_FULL);
  g_task_return_boolean(task, TRUE);
}

static void on_worked(GObject *source, GAsyncResult *result, gpointer data)
{
  if (!g_task_propagate_boolean(G_TASK(result), NULL))
    return; /* cancelled, and the coach may be gone */

  DalPlayCoach *self = data;
  const Job *job = g_task_get_task_data(G_TASK(result));
  g_clear_object(&self->jobs[job->type]);

  if (job->type == JOB_CHANCE) {
    self->chance = job->chance;
  } else if (job->type == JOB_HINT) {
    self->hint = job->verdict.hint;
    self->has_hint = TRUE;
    g_signal_emit(self, spoke_signal, 0);
  } else if (job->verdict.grade >= DAL_GRADE_MISTAKE) {
    self->verdict = job->verdict;
    self->has_verdict = TRUE;
    g_signal_emit(self, spoke_signal, 0);
  } else {
    dal_play_set_held(self->play, FALSE);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void start(DalPlayCoach *self, JobType type, const DalRecordTurn *turn)
{
  const Job job = {type, dal_play_get_record(self->play)->rules, *turn};

  cancel(self, type);
  self->jobs[type] = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->jobs[type], on_worked, self);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), g_free);
  g_task_run_in_thread(task, work);
}

gboolean dal_play_coach_can_rate(DalPlayCoach *self)
{
  return dal_strategy_for(dal_play_get_record(self->play)->rules.game)->win_chance != NULL;
}

static void update_chance(DalPlayCoach *self)
{
  const DalRecord *record = dal_play_get_record(self->play);
  const DalResult result = dal_record_result(record);

  cancel(self, JOB_CHANCE);
  if (!self->show_chance || !dal_play_coach_can_rate(self) || result.ending == DAL_ENDING_DRAWN)
    self->chance = NAN;
  else if (result.ending != DAL_ENDING_NONE)
    self->chance = result.winner == DAL_SIDE_LIGHT;
  else
    start(self, JOB_CHANCE, &(DalRecordTurn){.before = *dal_record_settled_position(record)});
}

static void on_acted(DalPlayCoach *self, const DalPlayed *played)
{
  if (played->type == DAL_PLAYED_OPENING)
    return;

  const DalRecordTurn *turn = last_turn(self);
  const gboolean by_person = !dal_play_get_record(self->play)->seats[played->side].computer;

  cancel(self, JOB_HINT);
  self->has_hint =
      self->has_hint && turn->after.phase == DAL_PHASE_MOVE &&
      memcmp(turn->steps, self->hint.best.turn.steps, turn->n_steps * sizeof(DalStep)) == 0;
  if (turn->after.phase != DAL_PHASE_MOVE)
    update_chance(self);
  if (self->tutor && by_person && turn->n_steps && turn->after.phase == DAL_PHASE_THROW &&
      dal_play_coach_can_rate(self)) {
    start(self, JOB_VERDICT, turn);
    dal_play_set_held(self->play, TRUE);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void on_jumped(DalPlayCoach *self)
{
  cancel(self, JOB_HINT);
  cancel(self, JOB_VERDICT);
  self->has_hint = FALSE;
  self->has_verdict = FALSE;
  update_chance(self);
  g_signal_emit(self, changed_signal, 0);
}

DalPlayCoach *dal_play_coach_new(DalPlay *play)
{
  DalPlayCoach *self = g_object_new(DAL_TYPE_PLAY_COACH, NULL);
  self->play = g_object_ref(play);
  g_signal_connect_object(play, "acted", G_CALLBACK(on_acted), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(play, "jumped", G_CALLBACK(on_jumped), self, G_CONNECT_SWAPPED);
  return self;
}

void dal_play_coach_ask(DalPlayCoach *self)
{
  if (dal_play_get_stage(self->play) == DAL_STAGE_MOVE && !self->jobs[JOB_HINT])
    start(self, JOB_HINT, last_turn(self));
}

const DalHint *dal_play_coach_get_hint(DalPlayCoach *self)
{
  return self->has_hint ? &self->hint : NULL;
}

const DalVerdict *dal_play_coach_get_verdict(DalPlayCoach *self)
{
  return self->has_verdict ? &self->verdict : NULL;
}

void dal_play_coach_play_on(DalPlayCoach *self)
{
  cancel(self, JOB_VERDICT);
  self->has_verdict = FALSE;
  dal_play_set_held(self->play, FALSE);
  g_signal_emit(self, changed_signal, 0);
}

double dal_play_coach_get_chance(DalPlayCoach *self)
{
  return self->chance;
}

static char *describe_hint(DalPlayCoach *self, const DalRules *rules)
{
  const DalTurn *best = &self->hint.best.turn;
  const guint first = last_turn(self)->n_steps;
  g_autofree char *reasons = dal_coach_explain(rules, &self->hint);
  GString *text = g_string_new(NULL);
  DalPosition position = last_turn(self)->after;

  for (guint i = first; i < best->n_steps; i++) {
    g_autofree char *from =
        dal_play_describe_origin(dal_play_get_record(self->play), &position, best->steps[i]);
    g_autofree char *to = rules->game->words->locate_hole(rules, best->steps[i].to, DAL_NO_HOLE);
    /* Translators: a hint that names two holes, such as “hole 4 of the middle row”. */
    g_string_append_printf(text, i == first ? _("Move from %s to %s.") : _("Then from %s to %s."),
                           from, to);
    g_string_append_c(text, ' ');
    rules->game->apply(rules, &position, best->steps[i], NULL);
  }
  return g_string_free(g_string_append(text, reasons), FALSE);
}

char *dal_play_coach_describe(DalPlayCoach *self)
{
  const DalRules *rules = &dal_play_get_record(self->play)->rules;
  if (self->has_verdict)
    return dal_coach_explain_verdict(rules, &self->verdict);
  return self->has_hint ? describe_hint(self, rules) : NULL;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const DalPlayCoach *self = DAL_PLAY_COACH(object);
  g_value_set_boolean(value, id == PROP_TUTOR ? self->tutor : self->show_chance);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  DalPlayCoach *self = DAL_PLAY_COACH(object);

  if (id == PROP_TUTOR) {
    self->tutor = g_value_get_boolean(value);
    if (!self->tutor)
      dal_play_coach_play_on(self);
  } else {
    self->show_chance = g_value_get_boolean(value);
    update_chance(self);
    g_signal_emit(self, changed_signal, 0);
  }
}

static void finalize(GObject *object)
{
  DalPlayCoach *self = DAL_PLAY_COACH(object);
  for (JobType type = 0; type < N_JOBS; type++)
    cancel(self, type);
  g_clear_object(&self->play);
  G_OBJECT_CLASS(dal_play_coach_parent_class)->finalize(object);
}

static void dal_play_coach_class_init(DalPlayCoachClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->finalize = finalize;
  g_object_class_install_property(object_class, PROP_TUTOR,
                                  g_param_spec_boolean("tutor", NULL, NULL, FALSE, flags));
  g_object_class_install_property(object_class, PROP_SHOW_CHANCE,
                                  g_param_spec_boolean("show-chance", NULL, NULL, FALSE, flags));
  spoke_signal = g_signal_new("spoke", DAL_TYPE_PLAY_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  changed_signal = g_signal_new("changed", DAL_TYPE_PLAY_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void dal_play_coach_init(DalPlayCoach *self)
{
  self->chance = NAN;
}
