/* Work whose result is wanted only until the question changes. */
#pragma once

#include <gio/gio.h>

typedef struct DalOddsJob DalOddsJob;

typedef struct {
  /* Touches nothing but `data`, and should return soon once `*stop` is set. */
  void (*work)(gpointer data, const int *stop);
  /* On the main thread, unless the job has been cancelled. */
  void (*done)(gpointer owner, gpointer data);
  GDestroyNotify free;
} DalOddsJobType;

/* Cancels the job in `slot` and starts another, which takes `data`. A `quick` one is done within
 * the call. The owner is not kept alive, so it must cancel when it is disposed. */
void dal_odds_job_start(DalOddsJob **slot, const DalOddsJobType *type, gboolean quick,
                        gpointer owner, gpointer data);

void dal_odds_job_cancel(DalOddsJob **slot);
