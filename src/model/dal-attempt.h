/* A learner's go at one task. It runs ahead of the screen: the other side's replies are played at
 * once, and the "shown" signals tell a table what to queue.
 *
 * Signals:
 *   "shown" (const DalShowing *)
 *   "changed" ()
 *   "stumbled" ()   the first wrong answer, or the first hint that gives something away
 *   "solved" ()     may come again after a retry */
#pragma once

#include "content/dal-answer.h"
#include "content/dal-lesson.h"
#include "scene/dal-scene.h"

#include <gio/gio.h>

typedef enum {
  DAL_ATTEMPT_OPEN,
  DAL_ATTEMPT_FAILED, /* the pieces have moved, so it must be tried again */
  DAL_ATTEMPT_SOLVED,
} DalAttemptPhase;

typedef enum {
  DAL_SHOWING_POSITION,
  DAL_SHOWING_THROW,
  DAL_SHOWING_STEP,
  DAL_SHOWING_PAUSE,
} DalShowingType;

typedef struct {
  DalShowingType type;
  DalPosition position; /* afterwards */
  DalThrow throw;
  DalEvents events;
} DalShowing;

/* All that there is to show. */
typedef struct {
  const DalTask *task;
  DalAttemptPhase phase;
  gboolean stumbled;
  DalRun run;
  DalHoleSet holes; /* marked by the learner */
  guint64 outcomes; /* ticked by the learner */
  int choice;       /* the move chosen or the number guessed, or -1 */
  DalFeedback feedback;
  guint n_hints; /* taken so far */
  DalHoleSet hinted;
  double values[DAL_MAX_FIGURES];
  gboolean is_waiting; /* for a simulation */
  char *message;       /* may be NULL */
  DalTone tone;
  guint serial; /* rises with each message, even if it is the same again */
} DalAttemptState;

#define DAL_TYPE_ATTEMPT (dal_attempt_get_type())
G_DECLARE_FINAL_TYPE(DalAttempt, dal_attempt, DAL, ATTEMPT, GObject)

/* `seed` is for the dice of a guided game. */
DalAttempt *dal_attempt_new(DalLesson *lesson, guint step, guint64 seed);

const DalAttemptState *dal_attempt_get_state(DalAttempt *self);

/* Starts it over; a lost star stays lost. Call it once to be shown the first position. */
void dal_attempt_retry(DalAttempt *self);

gboolean dal_attempt_can_throw(DalAttempt *self);

/* Each of these does nothing if it does not fit the task or its phase. */
void dal_attempt_throw(DalAttempt *self);
void dal_attempt_step(DalAttempt *self, DalStep step);
void dal_attempt_touch(DalAttempt *self, DalHole hole);
void dal_attempt_tick(DalAttempt *self, guint64 outcomes);
void dal_attempt_check(DalAttempt *self);
void dal_attempt_guess(DalAttempt *self, guint guess);
void dal_attempt_choose(DalAttempt *self, guint choice);

/* The author's hints come first, then one from the engine, and then the answer is shown. */
void dal_attempt_hint(DalAttempt *self);
gboolean dal_attempt_is_out_of_hints(DalAttempt *self);
