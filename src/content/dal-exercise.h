/* Fresh exercises, taken from games that the computer plays against itself. */
#pragma once

#include "content/dal-task.h"

typedef enum {
  DAL_EXERCISE_CAPTURE, /* some moves capture, and most do not */
  DAL_EXERCISE_SAFEST,  /* none captures, and most are riskier than the best */
  DAL_EXERCISE_HITS,    /* some throws hit a piece, and some do not */
  DAL_N_EXERCISES,
} DalExercise;

/* Stable, for links and stored progress. */
const char *dal_exercise_get_id(DalExercise kind);

/* One seed always gives the same exercise. */
DalTask *dal_exercise_new(DalExercise kind, guint64 seed);

/* Draws a kind by lot, each with a chance that grows with its recent misses. */
DalExercise dal_exercise_draw(const guint misses[DAL_N_EXERCISES], DalRandom *random);
