/* Solves a teacher's lessons off the main thread, to find those that cannot be used. */
#pragma once

#include "content/dal-course.h"

#include <gio/gio.h>

void dal_lesson_check_async(const GPtrArray *lessons, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);

/* A DalBrokenLesson for each that failed, or NULL if the check was cancelled. */
GPtrArray *dal_lesson_check_finish(GAsyncResult *result);
