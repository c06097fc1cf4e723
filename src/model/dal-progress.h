/* What each learner has done. Every change is stored at once, under the ids of lessons and steps.
 * All functions are about the present learner. The one who is always there has the name "". */
#pragma once

#include "content/dal-course.h"
#include "content/dal-exercise.h"

typedef enum {
  DAL_RESULT_NONE,
  DAL_RESULT_SOLVED,
  DAL_RESULT_STAR, /* solved at the first try */
} DalStepResult;

typedef struct {
  guint steps;
  guint solved;
  guint stars;
  guint next; /* the first step that is not solved; 0 if all are */
} DalTally;

char *dal_progress_get_learner(void);

/* "" first, then the others by the alphabet. */
GStrv dal_progress_list_learners(void);
void dal_progress_set_learner(const char *name);

/* Whether a new learner could have this name. */
gboolean dal_progress_check_name(const char *name, GError **error);

/* The new learner becomes the present one. */
gboolean dal_progress_add_learner(const char *name, GError **error);
void dal_progress_remove_learner(void);
void dal_progress_start_afresh(void);

/* Whether the learner has never been anywhere. */
gboolean dal_progress_is_fresh(void);

DalStepResult dal_progress_get_result(const DalLesson *lesson, guint step);

/* A better result is never replaced by a worse. */
void dal_progress_add_result(const DalLesson *lesson, guint step, DalStepResult result);
DalTally dal_progress_tally(const DalLesson *lesson);
DalTally dal_progress_tally_chapter(const DalChapter *chapter);

/* The first unfinished lesson after `after`, going round; NULL if there is none. `after` may be
 * NULL, and so may `game`, for any. */
DalLesson *dal_progress_find_next(const DalCourse *course, const DalLesson *after,
                                  const char *game);

/* The step that is under way; a NULL lesson stands for the course map. */
void dal_progress_set_place(const DalLesson *lesson, guint step);
DalLesson *dal_progress_get_place(const DalCourse *course, guint *step);

/* The lesson to offer: the last one visited if it is unfinished, or else the next; may be NULL. */
DalLesson *dal_progress_find_offer(const DalCourse *course);

void dal_progress_add_exercise(DalExercise kind, gboolean first_try);

/* Those that were solved at the first try. */
guint dal_progress_count_exercises(void);

/* Rises with each miss, and sinks with each first-try answer. */
guint dal_progress_get_misses(DalExercise kind);
