/* A lesson, as read from a file in the format of docs/lessons.md. It never changes once read. */
#pragma once

#include "content/dal-task.h"
#include "content/dal-xml.h"

enum {
  DAL_LESSON_FORMAT = 1,
  DAL_MAX_TASKS = 100,
};

typedef struct {
  char *id;
  char *chapter;
  guint order;
  char *path;          /* may be NULL */
  gboolean translated; /* unset for a teacher's own, which is shown as it was written */
  char *title;
  char *summary;    /* may be NULL */
  char *practice;   /* the rules of the game that it offers at its end, or NULL */
  GPtrArray *tasks; /* of DalTask; at least one */
} DalLesson;

/* Reads the lesson, or returns NULL and adds a message for each fault to `faults`, a list of
 * strings. This does not solve the steps: see dal_lesson_check(). */
DalLesson *dal_lesson_read(const DalXml *root, gboolean translated, GPtrArray *faults);
DalLesson *dal_lesson_load(const char *path, gboolean translated, GPtrArray *faults);

/* Adds a message for each step that cannot be solved, or not without stalling the window; TRUE if
 * there is none. */
gboolean dal_lesson_check(const DalLesson *self, GPtrArray *faults);

/* An empty lesson, for the caller to fill. */
DalLesson *dal_lesson_new(void);
DalLesson *dal_lesson_ref(DalLesson *self);
void dal_lesson_unref(DalLesson *self);

const DalTask *dal_lesson_get_task(const DalLesson *self, guint index);

/* In the present language; do not keep them. */
const char *dal_lesson_get_title(const DalLesson *self);
const char *dal_lesson_get_summary(const DalLesson *self);

/* What a step says, in the present language and with its figures, for a search to look through.
 * Simulated figures and a teacher's are left out. */
char *dal_lesson_get_text(const DalLesson *self, guint index);

/* The same without what is said once the step is solved. */
char *dal_lesson_get_question(const DalLesson *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DalLesson, dal_lesson_unref)
