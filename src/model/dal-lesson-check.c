#include "model/dal-lesson-check.h"

static void check(GTask *job, gpointer source, gpointer data, GCancellable *cancellable)
{
  const GPtrArray *lessons = data;
  GPtrArray *broken = g_ptr_array_new_with_free_func((GDestroyNotify)dal_broken_lesson_free);

  for (guint i = 0; i < lessons->len && !g_cancellable_is_cancelled(cancellable); i++) {
    DalBrokenLesson *fault = dal_broken_lesson_find(g_ptr_array_index(lessons, i));
    if (fault)
      g_ptr_array_add(broken, fault);
  }
  g_task_return_pointer(job, broken, (GDestroyNotify)g_ptr_array_unref);
}

void dal_lesson_check_async(const GPtrArray *lessons, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr(GTask) job = g_task_new(NULL, cancellable, callback, data);
  GPtrArray *held = g_ptr_array_new_with_free_func((GDestroyNotify)dal_lesson_unref);

  for (guint i = 0; i < lessons->len; i++)
    g_ptr_array_add(held, dal_lesson_ref(g_ptr_array_index(lessons, i)));
  g_task_set_task_data(job, held, (GDestroyNotify)g_ptr_array_unref);
  g_task_run_in_thread(job, check);
}

GPtrArray *dal_lesson_check_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
