#include "model/dal-study.h"

typedef struct {
  DalExercise kind;
  guint32 seed;
  gboolean counted;
} Exercise;

struct _DalStudy {
  GObject parent;
  DalLesson *lesson;
  GArray *exercises; /* those that the trainer has given */
  DalRandom random;
  guint step;
  DalAttempt *attempt;
};

G_DEFINE_FINAL_TYPE(DalStudy, dal_study, G_TYPE_OBJECT)

static guint moved_signal;

static Exercise *get_exercise(DalStudy *self)
{
  return &g_array_index(self->exercises, Exercise, self->step);
}

static void count_exercise(DalStudy *self, gboolean first_try)
{
  Exercise *exercise = get_exercise(self);
  if (!exercise->counted)
    dal_progress_add_exercise(exercise->kind, first_try);
  exercise->counted = TRUE;
}

static void on_stumbled(DalStudy *self)
{
  if (!self->lesson)
    count_exercise(self, FALSE);
}

static void on_solved(DalStudy *self)
{
  const gboolean first_try = !dal_attempt_get_state(self->attempt)->stumbled;

  if (self->lesson)
    dal_progress_add_result(self->lesson, self->step,
                            first_try ? DAL_RESULT_STAR : DAL_RESULT_SOLVED);
  else
    count_exercise(self, first_try);
}

static DalAttempt *start_exercise(DalStudy *self)
{
  g_autoptr(DalLesson) holder = dal_lesson_new();
  const Exercise *exercise = get_exercise(self);

  g_ptr_array_add(holder->tasks, dal_exercise_new(exercise->kind, exercise->seed));
  return dal_attempt_new(holder, 0, 0);
}

static void move_to(DalStudy *self, guint step)
{
  const gboolean is_end = self->lesson && step >= self->lesson->tasks->len;

  if (self->attempt)
    g_signal_handlers_disconnect_by_data(self->attempt, self);
  g_clear_object(&self->attempt);
  self->step = is_end ? self->lesson->tasks->len : step;
  if (self->lesson)
    dal_progress_set_place(is_end ? NULL : self->lesson, step);

  if (!is_end) {
    self->attempt =
        self->lesson ? dal_attempt_new(self->lesson, step, g_random_int()) : start_exercise(self);
    g_signal_connect_object(self->attempt, "stumbled", G_CALLBACK(on_stumbled), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->attempt, "solved", G_CALLBACK(on_solved), self,
                            G_CONNECT_SWAPPED);
  }
  g_signal_emit(self, moved_signal, 0);
}

static void add_exercise(DalStudy *self, DalExercise kind, guint32 seed)
{
  guint misses[DAL_N_EXERCISES];

  for (DalExercise each = 0; each < DAL_N_EXERCISES; each++)
    misses[each] = dal_progress_get_misses(each);
  const Exercise exercise = {
      kind < DAL_N_EXERCISES ? kind : dal_exercise_draw(misses, &self->random), seed};
  g_array_append_val(self->exercises, exercise);
}

DalStudy *dal_study_new(DalLesson *lesson, guint step)
{
  DalStudy *self = g_object_new(DAL_TYPE_STUDY, NULL);
  self->lesson = dal_lesson_ref(lesson);
  move_to(self, step);
  return self;
}

DalStudy *dal_study_new_trainer(DalExercise kind, guint32 seed)
{
  DalStudy *self = g_object_new(DAL_TYPE_STUDY, NULL);
  self->random = dal_random_new(seed, DAL_N_EXERCISES);
  add_exercise(self, kind, seed);
  dal_progress_set_place(NULL, 0);
  move_to(self, 0);
  return self;
}

DalLesson *dal_study_get_lesson(DalStudy *self)
{
  return self->lesson;
}

guint dal_study_get_step(DalStudy *self)
{
  return self->step;
}

DalAttempt *dal_study_get_attempt(DalStudy *self)
{
  return self->attempt;
}

void dal_study_get_exercise(DalStudy *self, DalExercise *kind, guint32 *seed)
{
  *kind = get_exercise(self)->kind;
  *seed = get_exercise(self)->seed;
}

void dal_study_forward(DalStudy *self)
{
  if (!self->lesson && self->step + 1 == self->exercises->len)
    add_exercise(self, DAL_N_EXERCISES, (guint32)dal_random_next(&self->random));
  move_to(self, self->step + 1);
}

void dal_study_back(DalStudy *self)
{
  if (self->step > 0)
    move_to(self, self->step - 1);
}

static void dal_study_finalize(GObject *object)
{
  DalStudy *self = DAL_STUDY(object);

  g_clear_object(&self->attempt);
  g_clear_pointer(&self->lesson, dal_lesson_unref);
  g_array_unref(self->exercises);
  G_OBJECT_CLASS(dal_study_parent_class)->finalize(object);
}

static void dal_study_class_init(DalStudyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = dal_study_finalize;
  moved_signal =
      g_signal_new("moved", DAL_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void dal_study_init(DalStudy *self)
{
  self->exercises = g_array_new(FALSE, FALSE, sizeof(Exercise));
}
