#include "model/dal-progress.h"

#include "core/dal-error.h"
#include "core/dal-plain-text.h"
#include "model/dal-store.h"

#include <glib/gi18n.h>

#define LEARNER_PREFIX "learner:"

enum {
  FORMAT_VERSION = 1,
  LONGEST_NAME = 40,
  WEIGHT_OF_A_MISS = 2,
  MOST_MISSES = 6,
};

static DalStore *get_store(void)
{
  return dal_store_get("progress", FORMAT_VERSION);
}

char *dal_progress_get_learner(void)
{
  return dal_store_get_string(get_store(), "course", "learner", "");
}

static char *get_group(void)
{
  g_autofree char *name = dal_progress_get_learner();
  return g_strconcat(LEARNER_PREFIX, name, NULL);
}

static char *get_text(const char *key)
{
  g_autofree char *group = get_group();
  return dal_store_get_string(get_store(), group, key, NULL);
}

static guint get_number(const char *key, guint max)
{
  g_autofree char *group = get_group();
  const gint64 number = dal_store_get_int(get_store(), group, key, 0);
  return CLAMP(number, 0, max);
}

static void set_number(const char *key, guint number)
{
  g_autofree char *group = get_group();
  dal_store_set_int(get_store(), group, key, number);
}

static int collate(gconstpointer one, gconstpointer other)
{
  return g_utf8_collate(*(char *const *)one, *(char *const *)other);
}

GStrv dal_progress_list_learners(void)
{
  g_auto(GStrv) groups = dal_store_list_groups(get_store());
  GPtrArray *names = g_ptr_array_new();

  for (guint i = 0; groups[i]; i++)
    if (g_str_has_prefix(groups[i], LEARNER_PREFIX) && groups[i][strlen(LEARNER_PREFIX)])
      g_ptr_array_add(names, g_strdup(groups[i] + strlen(LEARNER_PREFIX)));
  g_ptr_array_sort(names, collate);
  g_ptr_array_insert(names, 0, g_strdup(""));
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

void dal_progress_set_learner(const char *name)
{
  dal_store_set_string(get_store(), "course", "learner", name);
  /* A group with no keys would not be kept. */
  set_number("listed", 1);
  dal_store_save(get_store());
}

static char *fold_name(const char *name)
{
  g_autofree char *folded = g_utf8_casefold(name, -1);
  return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

gboolean dal_progress_check_name(const char *name, GError **error)
{
  g_autofree char *tidy = dal_plain_text_tidy(name);
  g_autofree char *folded = fold_name(tidy);
  g_auto(GStrv) names = dal_progress_list_learners();

  if (!*tidy || g_utf8_strlen(tidy, -1) > LONGEST_NAME)
    return dal_fail(error, _("Give a name of 1 to %u letters."), LONGEST_NAME);
  for (guint i = 0; names[i]; i++) {
    g_autofree char *other = fold_name(names[i]);
    if (g_strcmp0(folded, other) == 0)
      return dal_fail(error, _("There is already a learner called “%s”."), names[i]);
  }
  return TRUE;
}

gboolean dal_progress_add_learner(const char *name, GError **error)
{
  g_autofree char *tidy = dal_plain_text_tidy(name);

  if (!dal_progress_check_name(name, error))
    return FALSE;
  dal_progress_set_learner(tidy);
  return TRUE;
}

void dal_progress_remove_learner(void)
{
  g_autofree char *group = get_group();
  dal_store_remove_group(get_store(), group);
  dal_progress_set_learner("");
}

void dal_progress_start_afresh(void)
{
  g_autofree char *name = dal_progress_get_learner();
  g_autofree char *group = get_group();
  dal_store_remove_group(get_store(), group);
  dal_progress_set_learner(name);
}

gboolean dal_progress_is_fresh(void)
{
  g_autofree char *lesson = get_text("lesson");
  return !lesson && dal_progress_count_exercises() == 0;
}

static char *name_step(const DalLesson *lesson, guint step)
{
  return g_strconcat("step.", lesson->id, ".", dal_lesson_get_task(lesson, step)->id, NULL);
}

DalStepResult dal_progress_get_result(const DalLesson *lesson, guint step)
{
  g_autofree char *key = name_step(lesson, step);
  return get_number(key, DAL_RESULT_STAR);
}

void dal_progress_add_result(const DalLesson *lesson, guint step, DalStepResult result)
{
  g_autofree char *key = name_step(lesson, step);
  if (result > dal_progress_get_result(lesson, step))
    set_number(key, result);
  dal_store_save(get_store());
}

DalTally dal_progress_tally(const DalLesson *lesson)
{
  DalTally tally = {.steps = lesson->tasks->len};

  for (guint i = tally.steps; i-- > 0;) {
    const DalStepResult result = dal_progress_get_result(lesson, i);
    tally.solved += result != DAL_RESULT_NONE;
    tally.stars += result == DAL_RESULT_STAR;
    tally.next = result == DAL_RESULT_NONE ? i : tally.next;
  }
  return tally;
}

DalTally dal_progress_tally_chapter(const DalChapter *chapter)
{
  DalTally sum = {0};

  for (guint i = 0; i < chapter->lessons->len; i++) {
    const DalTally tally = dal_progress_tally(g_ptr_array_index(chapter->lessons, i));
    sum.steps += tally.steps;
    sum.solved += tally.solved;
    sum.stars += tally.stars;
  }
  return sum;
}

static gboolean is_unfinished(const DalLesson *lesson)
{
  const DalTally tally = dal_progress_tally(lesson);
  return tally.solved < tally.steps;
}

DalLesson *dal_progress_find_next(const DalCourse *course, const DalLesson *after, const char *game)
{
  guint start = 0;

  if (after && g_ptr_array_find(course->lessons, after, &start))
    start++;
  for (guint i = 0; i < course->lessons->len; i++) {
    DalLesson *lesson = g_ptr_array_index(course->lessons, (start + i) % course->lessons->len);
    if (lesson != after && is_unfinished(lesson) &&
        (!game || g_strcmp0(dal_course_find_chapter(course, lesson)->game, game) == 0))
      return lesson;
  }
  return NULL;
}

void dal_progress_set_place(const DalLesson *lesson, guint step)
{
  g_autofree char *group = get_group();

  if (lesson)
    dal_store_set_string(get_store(), group, "lesson", lesson->id);
  dal_store_set_string(get_store(), group, "step",
                       lesson ? dal_lesson_get_task(lesson, step)->id : NULL);
  dal_store_save(get_store());
}

DalLesson *dal_progress_get_place(const DalCourse *course, guint *step)
{
  g_autofree char *lesson_id = get_text("lesson");
  g_autofree char *step_id = get_text("step");
  DalLesson *lesson = dal_course_find(course, lesson_id);

  if (!lesson || !step_id)
    return NULL;
  for (*step = 0; *step < lesson->tasks->len; ++*step)
    if (g_str_equal(dal_lesson_get_task(lesson, *step)->id, step_id))
      return lesson;
  *step = dal_progress_tally(lesson).next;
  return lesson;
}

DalLesson *dal_progress_find_offer(const DalCourse *course)
{
  g_autofree char *id = get_text("lesson");
  DalLesson *last = dal_course_find(course, id);
  return last && is_unfinished(last) ? last : dal_progress_find_next(course, last, NULL);
}

guint dal_progress_get_misses(DalExercise kind)
{
  g_autofree char *key = g_strconcat("misses.", dal_exercise_get_id(kind), NULL);
  return get_number(key, MOST_MISSES);
}

guint dal_progress_count_exercises(void)
{
  return get_number("exercises", G_MAXINT);
}

void dal_progress_add_exercise(DalExercise kind, gboolean first_try)
{
  g_autofree char *key = g_strconcat("misses.", dal_exercise_get_id(kind), NULL);
  const int misses = (int)dal_progress_get_misses(kind) + (first_try ? -1 : WEIGHT_OF_A_MISS);

  set_number(key, CLAMP(misses, 0, MOST_MISSES));
  set_number("exercises", dal_progress_count_exercises() + first_try);
  dal_store_save(get_store());
}
