/* A limit on the work done while a learner waits. What a goal costs differs too much between games,
 * boards and opponents to be counted in moves, so this counts the processor time of the calling
 * thread, which a busy machine does not use up. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 microseconds;
} DalDeadline;

enum {
  DAL_DEADLINE_SEARCH_MS = 1000, /* when a search gives up */
  DAL_DEADLINE_STEP_MS = 500,    /* what all of a step may take; less, so that none does give up */
};

DalDeadline dal_deadline_in(guint milliseconds);
gboolean dal_deadline_has_passed(DalDeadline self);
