#include "pages/play/review/dal-review-view.h"

#include "model/dal-play-words.h"
#include "pages/dal-link.h"
#include "pages/dal-shell.h"
#include "pages/play/review/dal-review-summary.h"
#include "pages/play/review/dal-review-text.h"
#include "widgets/dal-board.h"
#include "widgets/dal-chart-view.h"
#include "widgets/dal-dice-view.h"
#include "widgets/dal-split.h"
#include "widgets/dal-status.h"

#include <glib/gi18n.h>

enum {
  WIDE_CHART_LINES = 12,
  NARROW_CHART_LINES = 6,
};

enum {
  SIGNAL_RETRY,
  SIGNAL_CLOSE,
  N_SIGNALS,
};

struct _DalReviewView {
  AdwBin parent;

  GtkStack *stack;
  DalSplit *split;
  DalBoard *board;
  GtkLabel *chart_title;
  DalChartView *chart;
  GtkScrolledWindow *scroller;
  GtkLabel *heading;
  GtkLabel *mover;
  GtkLabel *grade;
  DalDiceView *dice;
  DalStatus *status;
  GtkWidget *offers;
  GtkCheckButton *show_best;
  GtkWidget *retry;
  GtkWidget *lesson;
  DalReviewSummary *summary;

  DalRecord *record;
  DalReview *review; /* NULL until the analysis is done */
  GCancellable *cancellable;
  guint number; /* of the turn that is shown */
};

G_DEFINE_FINAL_TYPE(DalReviewView, dal_review_view, ADW_TYPE_BIN)

static guint signals[N_SIGNALS];

static const DalReviewTurn *find_turn(DalReviewView *self, guint number)
{
  return self->review && number >= 1 && number <= self->review->n_turns
             ? &self->review->turns[number - 1]
             : NULL;
}

static gboolean shows_best(DalReviewView *self, const DalReviewTurn *turn)
{
  return turn->verdict.grade > DAL_GRADE_BEST && gtk_check_button_get_active(self->show_best);
}

static void show_board(DalReviewView *self, const DalReviewTurn *turn)
{
  const DalPosition *position = dal_review_view_get_position(self);
  DalScene scene;

  dal_scene_init(&scene, &self->record->rules, position);
  scene.show_numbers = TRUE;
  if (dal_record_starts_at_opening(self->record))
    dal_scene_fill_piles(&scene);
  if (turn) {
    const DalThrow throw = dal_record_turn(self->record, self->number - 1)->throw;
    if (shows_best(self, turn))
      dal_scene_add_turn(&scene, DAL_PATH_HINT, position, throw, &turn->verdict.hint.best.turn);
    else
      dal_scene_add_turn(&scene, DAL_PATH_STEP, position, throw, &turn->verdict.played.turn);
  }
  dal_board_set_scene(self->board, &scene);
}

static void show_start(DalReviewView *self)
{
  g_autofree char *text = dal_review_text_guide(self->review);

  gtk_label_set_text(self->heading, _("Before the first throw"));
  dal_status_set_text(self->status, text);
}

static void show_verdict(DalReviewView *self, const DalReviewTurn *turn)
{
  const guint index = self->number - 1;
  const DalGrade grade = turn->verdict.grade;
  g_autofree char *heading =
      g_strdup_printf(_("Turn %u of %u"), self->number, self->review->n_turns);
  g_autofree char *name = dal_review_text_name(self->record, turn->side);
  const DalRecordTurn *played = dal_record_turn(self->record, index);
  g_autofree char *steps =
      dal_play_write_steps(&self->record->rules, played, played->steps, played->n_steps);
  g_autofree char *mover =
      turn->verdict.played.turn.n_steps ? g_strconcat(name, ": ", steps, NULL) : g_strdup(name);
  g_autofree char *text = shows_best(self, turn)
                              ? dal_review_text_best(self->record, self->review, index)
                              : dal_review_text_turn(self->record, self->review, index);

  gtk_label_set_text(self->heading, heading);
  gtk_label_set_text(self->mover, mover);
  gtk_label_set_text(self->grade, dal_grade_label(grade));
  gtk_widget_set_css_classes(
      GTK_WIDGET(self->grade),
      (const char *[]){"review-grade", "caption-heading", dal_grade_id(grade), NULL});
  dal_dice_view_set_throw(self->dice, played->throw, 0);
  dal_status_set_text(self->status, text);
  gtk_widget_set_visible(self->lesson, turn->verdict.lesson != NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->retry), "u", self->number);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(self->lesson), "u", self->number);
}

static void update(DalReviewView *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  if (self->review)
    self->number = MIN(self->number, self->review->n_turns);
  gtk_widget_action_set_enabled(widget, "review.previous", self->review && self->number > 0);
  gtk_widget_action_set_enabled(widget, "review.next", find_turn(self, self->number + 1) != NULL);
  if (!self->review)
    return;

  const DalReviewTurn *turn = find_turn(self, self->number);
  show_board(self, turn);
  dal_chart_view_set_selected(self->chart, (int)self->number);
  gtk_widget_set_visible(GTK_WIDGET(self->mover), turn != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->grade), turn != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->dice), turn != NULL);
  gtk_widget_set_visible(self->offers, turn && turn->verdict.grade > DAL_GRADE_BEST);
  if (turn)
    show_verdict(self, turn);
  else
    show_start(self);
}

static void show_review(DalReviewView *self)
{
  g_autoptr(DalChart) chart = dal_review_text_chart(self->record, self->review);

  gtk_label_set_text(self->chart_title, chart->title);
  dal_chart_view_set_chart(self->chart, chart);
  dal_dice_view_set_rules(self->dice, &self->record->rules);
  dal_review_summary_show(self->summary, self->record, self->review);
  gtk_stack_set_visible_child_name(self->stack, "ready");
  update(self);
}

static gboolean is_still_wanted(guint done, guint total, gpointer cancellable)
{
  return !g_cancellable_is_cancelled(cancellable);
}

static void analyse(GTask *task, gpointer source, gpointer record, GCancellable *cancellable)
{
  g_task_return_pointer(task, dal_review_new(record, is_still_wanted, cancellable),
                        (GDestroyNotify)dal_review_free);
}

/* A cancelled task gives NULL, and by then the view may be gone. */
static void on_analysed(GObject *source, GAsyncResult *result, gpointer data)
{
  DalReview *review = g_task_propagate_pointer(G_TASK(result), NULL);
  if (!review)
    return;

  DalReviewView *self = data;
  self->review = review;
  show_review(self);
}

static void drop_record(DalReviewView *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  g_clear_pointer(&self->review, dal_review_free);
  g_clear_pointer(&self->record, dal_record_free);
  self->number = 0;
}

void dal_review_view_set_record(DalReviewView *self, const DalRecord *record)
{
  DalRecord *copy = record ? dal_record_copy(record) : NULL;
  const gboolean is_possible = copy && dal_review_is_possible(&copy->rules);

  drop_record(self);
  self->record = copy;
  gtk_stack_set_visible_child_name(self->stack, is_possible ? "working" : "none");
  gtk_check_button_set_active(self->show_best, FALSE);
  update(self);
  if (!is_possible)
    return;

  self->cancellable = g_cancellable_new();
  g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_analysed, self);
  g_task_set_task_data(task, dal_record_copy(copy), (GDestroyNotify)dal_record_free);
  g_task_run_in_thread(task, analyse);
}

const DalRecord *dal_review_view_get_record(DalReviewView *self)
{
  return self->record;
}

gboolean dal_review_view_is_ready(DalReviewView *self)
{
  return self->review != NULL;
}

void dal_review_view_set_turn(DalReviewView *self, guint number)
{
  self->number = number;
  /* Each answer stays hidden until it is asked for, so that the turn can be tried again. */
  gtk_check_button_set_active(self->show_best, FALSE);
  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
  update(self);
}

guint dal_review_view_get_turn(DalReviewView *self)
{
  return self->number;
}

const DalPosition *dal_review_view_get_position(DalReviewView *self)
{
  if (!self->record)
    return NULL;
  return find_turn(self, self->number) ? &dal_record_turn(self->record, self->number - 1)->before
                                       : &self->record->start;
}

static void on_selected(DalReviewView *self, int column)
{
  dal_review_view_set_turn(self, MAX(column, 0));
}

static void on_folded(DalReviewView *self)
{
  const gboolean is_narrow = dal_split_get_folded(self->split);
  g_object_set(self->chart, "lines", is_narrow ? NARROW_CHART_LINES : WIDE_CHART_LINES, NULL);
}

static void activate_step(GtkWidget *widget, const char *action, GVariant *target)
{
  DalReviewView *self = DAL_REVIEW_VIEW(widget);
  dal_review_view_set_turn(self, self->number + (g_str_equal(action, "review.next") ? 1 : -1));
}

static void activate_show(GtkWidget *widget, const char *action, GVariant *target)
{
  dal_review_view_set_turn(DAL_REVIEW_VIEW(widget), g_variant_get_uint32(target));
}

static void activate_retry(GtkWidget *widget, const char *action, GVariant *target)
{
  const guint number = g_variant_get_uint32(target);
  if (find_turn(DAL_REVIEW_VIEW(widget), number))
    g_signal_emit(widget, signals[SIGNAL_RETRY], 0, number - 1);
}

static void activate_lesson(GtkWidget *widget, const char *action, GVariant *target)
{
  const DalReviewTurn *turn = find_turn(DAL_REVIEW_VIEW(widget), g_variant_get_uint32(target));
  if (!turn || !turn->verdict.lesson)
    return;
  g_autofree char *link = dal_link_build("learn", "lesson", turn->verdict.lesson, NULL);
  dal_shell_open(widget, link);
}

static void activate_close(GtkWidget *widget, const char *action, GVariant *target)
{
  g_signal_emit(widget, signals[SIGNAL_CLOSE], 0);
}

static void dal_review_view_dispose(GObject *object)
{
  drop_record(DAL_REVIEW_VIEW(object));
  G_OBJECT_CLASS(dal_review_view_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
  g_type_ensure(DAL_TYPE_BOARD);
  g_type_ensure(DAL_TYPE_CHART_VIEW);
  g_type_ensure(DAL_TYPE_DICE_VIEW);
  g_type_ensure(DAL_TYPE_REVIEW_SUMMARY);
  g_type_ensure(DAL_TYPE_SPLIT);
  g_type_ensure(DAL_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/review/dal-review-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, stack);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, split);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, board);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, chart_title);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, chart);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, scroller);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, heading);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, mover);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, grade);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, dice);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, status);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, offers);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, show_best);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, retry);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, lesson);
  gtk_widget_class_bind_template_child(widget_class, DalReviewView, summary);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_folded);
  gtk_widget_class_bind_template_callback(widget_class, update);
}

static void dal_review_view_class_init(DalReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_review_view_dispose;
  signals[SIGNAL_RETRY] = g_signal_new("retry", DAL_TYPE_REVIEW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_CLOSE] = g_signal_new("close", DAL_TYPE_REVIEW_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
  bind_template(widget_class);
  gtk_widget_class_install_action(widget_class, "review.previous", NULL, activate_step);
  gtk_widget_class_install_action(widget_class, "review.next", NULL, activate_step);
  gtk_widget_class_install_action(widget_class, "review.show", "u", activate_show);
  gtk_widget_class_install_action(widget_class, "review.retry", "u", activate_retry);
  gtk_widget_class_install_action(widget_class, "review.lesson", "u", activate_lesson);
  gtk_widget_class_install_action(widget_class, "review.close", NULL, activate_close);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "review.close", NULL);
}

static void dal_review_view_init(DalReviewView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  dal_board_set_interactive(self->board, FALSE);
  dal_review_view_set_record(self, NULL);
}

GtkWidget *dal_review_view_new(void)
{
  return g_object_new(DAL_TYPE_REVIEW_VIEW, NULL);
}
