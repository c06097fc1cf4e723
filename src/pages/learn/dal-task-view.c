#include "pages/learn/dal-task-view.h"

#include "pages/learn/dal-task-pictures.h"
#include "widgets/dal-cell.h"
#include "widgets/dal-chart-view.h"
#include "widgets/dal-split.h"
#include "widgets/dal-table.h"
#include "widgets/dal-throw-grid.h"

#include <glib/gi18n.h>

enum {
  PAUSE_MS = 450,
  COUNTING_MS = 1500, /* for all the throws together */
  CHART_LINES = 11,
  SMALL_CHART_LINES = 8,
};

struct _DalTaskView {
  AdwBin parent;
  DalSplit *split;
  DalTable *table;
  GtkWidget *side;
  GtkLabel *grid_title;
  DalThrowGrid *grid;
  GtkLabel *chart_title;
  DalChartView *chart;

  DalAttempt *attempt;
  guint64 hits;    /* the outcomes that meet the goal */
  guint64 counted; /* those of them that have been shown so far */
  guint counter;
  int pointed;
};

G_DEFINE_FINAL_TYPE(DalTaskView, dal_task_view, ADW_TYPE_BIN)

static guint settled_signal;
static guint news_signal;
static guint folded_signal;

static const DalAttemptState *get_state(DalTaskView *self)
{
  return dal_attempt_get_state(self->attempt);
}

gboolean dal_task_view_is_busy(DalTaskView *self)
{
  return self->counter || dal_table_is_busy(self->table);
}

static void show_grid(DalTaskView *self)
{
  const DalAttemptState *state = get_state(self);
  const DalTask *task = state->task;
  const gboolean is_solved = state->phase == DAL_ATTEMPT_SOLVED;
  const gboolean is_capture = dal_terms_find(&task->goal, DAL_EVENT_CAPTURED) != NULL;
  const guint total = dal_dice_count_outcomes(&task->rules.game->dice);
  const int culprit = state->feedback.outcome;
  g_autofree char *title =
      is_solved ? g_strdup_printf(_("%u of %u throws"), dal_hole_set_count(self->counted), total)
                : g_strdup_printf(_("The %u throws"), total);

  gtk_label_set_text(self->grid_title, title);
  /* Translators: on a throw in the grid that fits the question. Keep it very short. */
  dal_throw_grid_set_hit_label(self->grid, is_capture ? NULL : C_("throw that fits", "yes"));
  dal_throw_grid_set_tickable(self->grid, task->kind == DAL_TASK_THROWS && !is_solved);
  dal_throw_grid_set_ticks(self->grid, is_solved ? 0 : state->outcomes);
  dal_throw_grid_set_hits(self->grid, self->counted);
  dal_throw_grid_set_selected(self->grid, culprit);
  dal_throw_grid_set_wrong(self->grid, culprit < 0 ? 0 : state->outcomes & (guint64)1 << culprit);
}

static void show_side(DalTaskView *self)
{
  const gboolean has_grid = dal_task_has_grid(get_state(self)->task);
  const gboolean is_folded = dal_split_get_folded(self->split);
  g_autoptr(DalChart) chart = has_grid && is_folded ? NULL : dal_task_build_chart(get_state(self));

  gtk_widget_set_visible(self->side, has_grid || chart);
  gtk_widget_set_visible(GTK_WIDGET(self->grid), has_grid);
  gtk_widget_set_visible(GTK_WIDGET(self->grid_title), has_grid && !is_folded);
  gtk_widget_set_visible(GTK_WIDGET(self->chart), chart != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->chart_title), chart != NULL);
  gtk_label_set_text(self->chart_title, chart ? chart->title : "");
  g_object_set(self->chart, "lines", has_grid || is_folded ? SMALL_CHART_LINES : CHART_LINES, NULL);
  dal_chart_view_set_chart(self->chart, chart);
  if (has_grid)
    show_grid(self);
}

static void settle(DalTaskView *self)
{
  if (!self->attempt)
    return;

  const DalAttemptState *state = get_state(self);
  show_side(self);
  if (dal_task_view_is_busy(self))
    return;
  dal_table_set_active(self->table,
                       dal_task_is_played(state->task) && state->phase == DAL_ATTEMPT_OPEN);
  dal_table_refresh(self->table);
  for (DalHoleSet holes = state->feedback.holes; holes;)
    dal_board_flash(dal_table_get_board(self->table), dal_hole_set_pop(&holes));
  g_signal_emit(self, settled_signal, 0);
}

static gboolean count_next(gpointer data)
{
  DalTaskView *self = data;
  guint64 left = self->hits & ~self->counted;

  self->counted |= (guint64)1 << dal_hole_set_pop(&left);
  self->counter = left ? self->counter : 0;
  settle(self);
  return left != 0;
}

/* After a guess, the throws are counted one by one. */
static void on_changed(DalTaskView *self)
{
  const DalAttemptState *state = get_state(self);
  gboolean animates = FALSE;

  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animates, NULL);
  g_clear_handle_id(&self->counter, g_source_remove);
  if (state->phase != DAL_ATTEMPT_SOLVED)
    self->counted = 0;
  else if (animates && state->task->kind == DAL_TASK_GUESS && self->counted != self->hits)
    self->counter =
        g_timeout_add(COUNTING_MS / MAX(dal_hole_set_count(self->hits), 6), count_next, self);
  else
    self->counted = self->hits;
  settle(self);
}

void dal_task_view_finish(DalTaskView *self)
{
  if (self->counter) {
    g_clear_handle_id(&self->counter, g_source_remove);
    self->counted = self->hits;
    settle(self);
  }
  dal_table_finish(self->table);
}

static void show_position(DalTaskView *self, DalPosition position)
{
  const DalTask *task = get_state(self)->task;
  const DalThrow *throw = dal_task_get_throw(task);

  if (throw &&(task->kind == DAL_TASK_TOUCH || task->kind == DAL_TASK_MARK))
    position = dal_position_with_throw(&task->rules, &position, *throw);
  self->pointed = -1;
  dal_table_set_active(self->table, dal_task_is_played(task));
  dal_table_set_show_dice(self->table, throw || dal_task_is_played(task));
  dal_table_set_position(self->table, &task->rules, &position);
}

static void on_shown(DalTaskView *self, const DalShowing *showing)
{
  switch (showing->type) {
  case DAL_SHOWING_POSITION:
    show_position(self, showing->position);
    break;
  case DAL_SHOWING_THROW:
    dal_table_play_throw(self->table, showing->throw, &showing->position, &showing->events);
    break;
  case DAL_SHOWING_STEP:
    dal_table_play_step(self->table, &showing->position, &showing->events);
    break;
  default:
    dal_table_play_pause(self->table, PAUSE_MS);
  }
}

static void on_decorate(DalTaskView *self, DalScene *scene)
{
  /* Between two tasks, the table may still hold the board of the last. */
  if (!self->attempt || !dal_rules_equal(&scene->rules, &get_state(self)->task->rules))
    return;
  dal_task_decorate(scene, get_state(self), dal_table_get_shown_position(self->table));
  if (!dal_task_view_is_busy(self))
    dal_task_decorate_answer(scene, get_state(self), self->pointed);
}

static void on_played(DalTaskView *self, const DalEvents *events)
{
  g_autofree char *text = dal_game_describe_events(&get_state(self)->task->rules, events);
  if (*text)
    g_signal_emit(self, news_signal, 0, DAL_TONE_PLAIN, text);
}

static void on_refused(DalTaskView *self, const DalRefusal *refusal)
{
  const DalTask *task = get_state(self)->task;
  g_autofree char *text = g_strcmp0(task->refused_for, refusal->reason->id) == 0
                              ? dal_task_fill(task, task->refused, get_state(self)->values)
                              : g_strdup(_(refusal->reason->sentence));

  g_signal_emit(self, news_signal, 0, DAL_TONE_BAD, text);
}

static void on_throw_requested(DalTaskView *self)
{
  dal_attempt_throw(self->attempt);
}

static void on_step_chosen(DalTaskView *self, const DalStep *step)
{
  dal_attempt_step(self->attempt, *step);
}

static gboolean lands_in(const DalTurn *turn, DalHole hole)
{
  for (guint i = 0; i < turn->n_steps; i++)
    if (turn->steps[i].to == hole)
      return TRUE;
  return FALSE;
}

static void on_hole_activated(DalTaskView *self, guint hole)
{
  if (!self->attempt || dal_task_view_is_busy(self))
    return;

  const DalTask *task = get_state(self)->task;
  if (get_state(self)->phase == DAL_ATTEMPT_FAILED)
    dal_attempt_retry(self->attempt);
  else if (task->kind != DAL_TASK_CHOOSE)
    dal_attempt_touch(self->attempt, hole);
  else if (lands_in(&task->choices[0], hole) != lands_in(&task->choices[1], hole))
    dal_attempt_choose(self->attempt, lands_in(&task->choices[1], hole));
}

static void on_ticks_changed(DalTaskView *self)
{
  dal_attempt_tick(self->attempt, dal_throw_grid_get_ticks(self->grid));
}

static void on_folded(DalTaskView *self)
{
  if (self->attempt)
    show_side(self);
  g_signal_emit(self, folded_signal, 0, dal_split_get_folded(self->split));
}

void dal_task_view_preview(DalTaskView *self, int choice)
{
  self->pointed = choice;
  if (self->attempt)
    dal_table_refresh(self->table);
}

void dal_task_view_focus(DalTaskView *self)
{
  GtkWidget *target = get_state(self)->task->kind == DAL_TASK_THROWS
                          ? GTK_WIDGET(self->grid)
                          : GTK_WIDGET(dal_table_get_board(self->table));
  if (!(gtk_widget_get_state_flags(target) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_child_focus(target, GTK_DIR_TAB_FORWARD);

  /* The focus returns to the hole that was clicked last, where it would preview a move that nobody
   * has pointed at: at times, the answer. */
  GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(target));
  GtkWidget *focus = gtk_window_get_focus(window);
  if (DAL_IS_CELL(focus) && !gtk_window_get_focus_visible(window))
    g_signal_emit_by_name(focus, "pointed", FALSE);
}

void dal_task_view_set_attempt(DalTaskView *self, DalAttempt *attempt)
{
  g_clear_handle_id(&self->counter, g_source_remove);
  if (self->attempt) {
    const DalTask *old = get_state(self)->task;
    g_signal_handlers_disconnect_by_data(self->attempt, self);
    /* This drops what is queued. */
    dal_table_set_position(self->table, &old->rules, &old->position);
  }
  g_set_object(&self->attempt, attempt);
  dal_table_set_active(self->table, FALSE);
  if (!attempt)
    return;

  const DalTask *task = get_state(self)->task;
  self->pointed = -1;
  self->hits = dal_task_has_grid(task) ? dal_answer_find_outcomes(task) : 0;
  dal_throw_grid_set_rules(self->grid, &task->rules);
  g_signal_connect_object(attempt, "shown", G_CALLBACK(on_shown), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(attempt, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  dal_attempt_retry(attempt);
}

static void dal_task_view_dispose(GObject *object)
{
  DalTaskView *self = DAL_TASK_VIEW(object);

  g_clear_handle_id(&self->counter, g_source_remove);
  if (self->attempt)
    g_signal_handlers_disconnect_by_data(self->attempt, self);
  g_clear_object(&self->attempt);
  G_OBJECT_CLASS(dal_task_view_parent_class)->dispose(object);
}

static void dal_task_view_class_init(DalTaskViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_task_view_dispose;
  settled_signal = g_signal_new("settled", DAL_TYPE_TASK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  news_signal = g_signal_new("news", DAL_TYPE_TASK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
  folded_signal = g_signal_new("folded", DAL_TYPE_TASK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  g_type_ensure(DAL_TYPE_CHART_VIEW);
  g_type_ensure(DAL_TYPE_SPLIT);
  g_type_ensure(DAL_TYPE_TABLE);
  g_type_ensure(DAL_TYPE_THROW_GRID);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/learn/dal-task-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalTaskView, split);
  gtk_widget_class_bind_template_child(widget_class, DalTaskView, table);
  gtk_widget_class_bind_template_child(widget_class, DalTaskView, side);
  gtk_widget_class_bind_template_child(widget_class, DalTaskView, grid_title);
  gtk_widget_class_bind_template_child(widget_class, DalTaskView, grid);
  gtk_widget_class_bind_template_child(widget_class, DalTaskView, chart_title);
  gtk_widget_class_bind_template_child(widget_class, DalTaskView, chart);
  gtk_widget_class_bind_template_callback(widget_class, on_folded);
  gtk_widget_class_bind_template_callback(widget_class, on_throw_requested);
  gtk_widget_class_bind_template_callback(widget_class, on_step_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_refused);
  gtk_widget_class_bind_template_callback(widget_class, on_decorate);
  gtk_widget_class_bind_template_callback(widget_class, on_played);
  gtk_widget_class_bind_template_callback(widget_class, settle);
  gtk_widget_class_bind_template_callback(widget_class, dal_task_view_preview);
  gtk_widget_class_bind_template_callback(widget_class, on_ticks_changed);
}

static void dal_task_view_init(DalTaskView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  /* No lesson explains the gold, so it would pass for the answer. */
  dal_throw_grid_set_show_gold(self->grid, FALSE);
  g_signal_connect_object(dal_table_get_board(self->table), "hole-activated",
                          G_CALLBACK(on_hole_activated), self, G_CONNECT_SWAPPED);
}
