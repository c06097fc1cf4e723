/* Progress: for each learner, stored at once, and by ids. */
#include "dal-test.h"
#include "model/dal-store.h"
#include "model/dal-study.h"

static DalCourse *course;

static void touch(DalStudy *study, gboolean right)
{
  DalAttempt *attempt = dal_study_get_attempt(study);
  DalHoleSet holes = dal_answer_find_holes(dal_attempt_get_state(attempt)->task);

  holes = right ? holes : ~holes;
  dal_attempt_retry(attempt);
  dal_attempt_touch(attempt, dal_hole_set_pop(&holes));
}

static void test_stars_are_stored_at_once(void)
{
  DalLesson *lesson = dal_course_find(course, "board");
  guint step = 0;

  dal_test_reset_data();
  g_assert_true(dal_progress_is_fresh());
  g_autoptr(DalStudy) study = dal_study_new(lesson, 0);
  touch(study, TRUE);
  dal_study_forward(study);
  touch(study, FALSE);
  touch(study, TRUE);

  dal_store_forget_all();
  g_assert_cmpint(dal_progress_get_result(lesson, 0), ==, DAL_RESULT_STAR);
  g_assert_cmpint(dal_progress_get_result(lesson, 1), ==, DAL_RESULT_SOLVED);
  g_assert_true(dal_progress_get_place(course, &step) == lesson);
  g_assert_cmpuint(step, ==, 1);

  dal_study_back(study);
  touch(study, FALSE);
  touch(study, TRUE);
  g_assert_cmpint(dal_progress_get_result(lesson, 0), ==, DAL_RESULT_STAR);
}

static void test_steps_may_be_reordered(void)
{
  g_autoptr(DalCourse) later = dal_course_load();
  const DalLesson *lesson = dal_course_find(later, "board");

  dal_test_reset_data();
  dal_progress_add_result(lesson, 0, DAL_RESULT_STAR);
  g_ptr_array_add(lesson->tasks, g_ptr_array_steal_index(lesson->tasks, 0));
  g_assert_cmpint(dal_progress_get_result(lesson, 0), ==, DAL_RESULT_NONE);
  g_assert_cmpint(dal_progress_get_result(lesson, lesson->tasks->len - 1), ==, DAL_RESULT_STAR);
}

static void test_learners(void)
{
  const DalLesson *lesson = dal_course_find(course, "board");

  dal_test_reset_data();
  dal_progress_add_result(lesson, 0, DAL_RESULT_STAR);
  g_assert_true(dal_progress_add_learner("  Åse [2=b] ", NULL));
  g_assert_false(dal_progress_add_learner("åse [2=B]", NULL));
  g_assert_false(dal_progress_add_learner(" \t", NULL));
  g_assert_cmpuint(dal_progress_tally(lesson).solved, ==, 0);
  dal_progress_add_result(lesson, 1, DAL_RESULT_SOLVED);
  dal_progress_start_afresh();

  dal_store_forget_all();
  g_auto(GStrv) names = dal_progress_list_learners();
  g_assert_cmpstrv(names, ((const char *[]){"", "Åse [2=b]", NULL}));
  g_assert_cmpuint(dal_progress_tally(lesson).solved, ==, 0);
  dal_progress_remove_learner();
  g_assert_cmpuint(dal_progress_tally(lesson).stars, ==, 1);
}

static void test_offers_the_next_lesson(void)
{
  DalLesson *lesson = dal_course_find(course, "capturing");

  dal_test_reset_data();
  g_assert_cmpstr(dal_progress_find_offer(course)->id, ==, "board");
  dal_progress_set_place(lesson, 0);
  g_assert_true(dal_progress_find_offer(course) == lesson);
  for (guint i = 0; i < lesson->tasks->len; i++)
    dal_progress_add_result(lesson, i, DAL_RESULT_SOLVED);
  g_assert_cmpstr(dal_progress_find_offer(course)->id, ==, "round-the-prow");
}

static void test_format_1(void)
{
  guint step = 0;

  dal_test_reset_data();
  dal_test_install_sample("learn", "progress-1.ini", "progress.ini");
  g_autofree char *name = dal_progress_get_learner();
  const DalLesson *lesson = dal_progress_get_place(course, &step);
  const DalTally tally = dal_progress_tally(dal_course_find(course, "board"));

  g_assert_cmpstr(name, ==, "Åse");
  g_assert_cmpstr(dal_lesson_get_task(lesson, step)->id, ==, "stern");
  g_assert_true(tally.solved == 2 && tally.stars == 1);
  g_assert_cmpuint(dal_progress_count_exercises(), ==, 12);
  g_assert_cmpuint(dal_progress_get_misses(DAL_EXERCISE_HITS), ==, 4);
  dal_progress_set_learner("");
  g_assert_cmpuint(dal_progress_tally(dal_course_find(course, "dice")).stars, ==, 1);
}

int main(int argc, char **argv)
{
  dal_test_init(&argc, &argv);
  course = dal_course_load();
  g_test_add_func("/progress/stars-are-stored-at-once", test_stars_are_stored_at_once);
  g_test_add_func("/progress/steps-may-be-reordered", test_steps_may_be_reordered);
  g_test_add_func("/progress/learners", test_learners);
  g_test_add_func("/progress/offers-the-next-lesson", test_offers_the_next_lesson);
  g_test_add_func("/progress/format-1", test_format_1);
  const int status = g_test_run();
  dal_course_free(course);
  return status;
}
