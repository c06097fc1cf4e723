#include "content/dal-task.h"

#include <glib/gi18n.h>
#include <math.h>

void dal_task_free(DalTask *self)
{
  if (!self)
    return;
  g_free(self->id);
  g_strfreev(self->replies);
  g_free(self->say);
  g_free(self->done);
  g_free(self->wrong);
  g_free(self->refused);
  g_free(self->refused_for);
  for (guint i = 0; i < DAL_MAX_HINTS; i++)
    g_free(self->hints[i]);
  g_free(self);
}

const DalThrow *dal_task_get_throw(const DalTask *self)
{
  return self->n_throws && self->kind != DAL_TASK_TURNS ? &self->throws[0] : NULL;
}

gboolean dal_task_is_played(const DalTask *self)
{
  return self->kind == DAL_TASK_MOVE || self->kind == DAL_TASK_TURNS || self->kind == DAL_TASK_GAME;
}

int dal_task_find_figure(const DalTask *self, const char *name)
{
  for (guint i = 0; i < self->n_figures; i++)
    if (g_str_equal(self->figures[i].name, name))
      return i;
  return -1;
}

char *dal_task_next_placeholder(const char **text)
{
  const char *open = strchr(*text, '{');
  const char *close = open ? strchr(open, '}') : NULL;
  if (!close)
    return NULL;
  *text = close + 1;
  return g_strndup(open + 1, close - open - 1);
}

char *dal_task_fill(const DalTask *self, const char *text, const double *values)
{
  GString *filled = g_string_new(NULL);
  const char *rest = !text || !*text ? "" : self->translated ? _(text) : text;

  for (;;) {
    const char *start = rest;
    g_autofree char *name = dal_task_next_placeholder(&rest);
    if (!name)
      return g_string_free(g_string_append(filled, rest), FALSE);

    const int index = dal_task_find_figure(self, name);
    g_autofree char *value = index < 0 || isnan(values[index])
                                 ? g_strdup("…")
                                 : dal_figure_format(&self->figures[index], values[index]);
    g_string_append_len(filled, start, strchr(start, '{') - start);
    g_string_append(filled, value);
  }
}

DalFigure *dal_task_add_figure(DalTask *task, const char *name, DalFigureKind kind,
                               const DalTerms *terms)
{
  DalFigure *figure = &task->figures[task->n_figures++];
  *figure = (DalFigure){.kind = kind,
                        .rules = task->rules,
                        .position = task->position,
                        .learner = task->learner,
                        .throw = task->throws[0],
                        .has_throw = dal_task_get_throw(task) != NULL,
                        .terms = *terms};
  g_strlcpy(figure->name, name, sizeof figure->name);
  return figure;
}

gboolean dal_task_provide_figure(DalTask *task, const char *name)
{
  if (dal_task_find_figure(task, name) >= 0)
    return TRUE;
  if (task->n_figures == DAL_MAX_FIGURES)
    return FALSE;
  if (g_str_equal(name, "total"))
    dal_task_add_figure(task, name, DAL_FIGURE_TOTAL, &task->goal);
  else if (g_str_equal(name, "games"))
    dal_task_add_figure(task, name, DAL_FIGURE_GAMES_PLAYED, &task->goal);
  else if (g_str_equal(name, "count") && task->find.count)
    dal_task_add_figure(task, name, DAL_FIGURE_HOLES, &task->find);
  else if (g_str_equal(name, "count") && task->goal.count)
    dal_task_add_figure(task, name, DAL_FIGURE_COUNT, &task->goal);
  else if (g_str_equal(name, "percent") && task->goal.count)
    dal_task_add_figure(task, name, DAL_FIGURE_PERCENT, &task->goal);
  return dal_task_find_figure(task, name) >= 0;
}
