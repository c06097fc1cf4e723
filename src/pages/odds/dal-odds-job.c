#include "pages/odds/dal-odds-job.h"

struct DalOddsJob {
  const DalOddsJobType *type;
  DalOddsJob **slot;
  gpointer owner;
  gpointer data;
  int stop;
};

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  DalOddsJob *job = data;

  if (!g_atomic_int_get(&job->stop))
    job->type->work(job->data, &job->stop);
  g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree DalOddsJob *job = data;

  if (!g_atomic_int_get(&job->stop)) {
    *job->slot = NULL;
    job->type->done(job->owner, job->data);
  }
  job->type->free(job->data);
}

void dal_odds_job_start(DalOddsJob **slot, const DalOddsJobType *type, gboolean quick,
                        gpointer owner, gpointer data)
{
  DalOddsJob *job = g_new(DalOddsJob, 1);

  dal_odds_job_cancel(slot);
  *job = (DalOddsJob){type, slot, owner, data, FALSE};
  *slot = job;
  if (quick) {
    type->work(data, &job->stop);
    finish(NULL, NULL, job);
    return;
  }
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, work);
}

void dal_odds_job_cancel(DalOddsJob **slot)
{
  if (*slot)
    g_atomic_int_set(&(*slot)->stop, TRUE);
  *slot = NULL;
}
