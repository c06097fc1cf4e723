#include "content/dal-deadline.h"

#include <time.h>

static gint64 read_clock(void)
{
  struct timespec now = {0};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

DalDeadline dal_deadline_in(guint milliseconds)
{
  return (DalDeadline){read_clock() + (gint64)milliseconds * 1000};
}

gboolean dal_deadline_has_passed(DalDeadline self)
{
  return read_clock() > self.microseconds;
}
