/* What the attempt shares with its hints. */
#pragma once

#include "model/dal-attempt.h"

struct _DalAttempt {
  GObject parent;
  DalAttemptState state;
  DalLesson *lesson;
  guint64 seed;
  int *stop; /* shared with the simulation; reference counted */
};

/* Takes `message`, and emits "changed". */
void dal_attempt_say(DalAttempt *self, DalTone tone, char *message);
void dal_attempt_stumble(DalAttempt *self);
void dal_attempt_pause(DalAttempt *self);
