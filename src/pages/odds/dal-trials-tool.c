#include "pages/odds/dal-trials-tool.h"

#include "analysis/dal-odds-trials.h"
#include "core/dal-format.h"
#include "core/dal-statistics.h"
#include "pages/odds/dal-own-dice.h"
#include "paint/dal-odds-charts.h"
#include "widgets/dal-chart-view.h"
#include "widgets/dal-dice-view.h"
#include "widgets/dal-status.h"

#include <glib/gi18n.h>
#include <math.h>

/* Fair dice stray this far once in twenty experiments. */
static const double surprising = 0.05;

struct _DalTrialsTool {
  DalOddsTool parent;
  GtkToggleButton *use_own;
  GtkBox *amounts;
  GtkWidget *reset;
  DalDiceView *dice;
  DalOwnDice *own;
  DalStatus *result;
  DalChartView *run_chart;
  GtkWidget *fairness;
  DalChartView *faces_chart;
  GtkLabel *verdict;
  GtkLabel *wait_title;
  DalChartView *wait_chart;
  GtkLabel *wait_summary;

  const DalGame *game; /* that `run` belongs to */
  GByteArray *run;
  guint revealed; /* the throws of `run` that have been shown so far */
  AdwAnimation *reveal;
  DalRandom random;
  DalChartView *touched; /* the chart to export */
};

G_DEFINE_FINAL_TYPE(DalTrialsTool, dal_trials_tool, DAL_TYPE_ODDS_TOOL)

static gboolean uses_own(DalTrialsTool *self)
{
  return gtk_toggle_button_get_active(self->use_own);
}

static const GByteArray *get_run(DalTrialsTool *self)
{
  return uses_own(self) ? dal_own_dice_get_run(self->own) : self->run;
}

static guint get_length(DalTrialsTool *self)
{
  return uses_own(self) ? get_run(self)->len : MIN(self->revealed, self->run->len);
}

static guint64 get_outcomes(DalTrialsTool *self)
{
  return dal_explorer_get_outcomes(dal_odds_tool_get_explorer(self));
}

static void show_chart(DalChartView *view, DalChart *chart)
{
  dal_chart_view_set_chart(view, chart);
  dal_chart_unref(chart);
}

static char *describe_expected(double chance, guint length)
{
  if (chance <= 0)
    return g_strdup(_("No throw can hit in this position."));
  if (chance >= 1)
    return g_strdup(_("Every throw hits in this position."));

  const DalInterval spread = dal_share_spread(chance, length, 1 - surprising);
  g_autofree char *low = dal_share_format(spread.low, 1);
  g_autofree char *high = dal_share_format(spread.high, 1);
  if (g_str_equal(low, high))
    /* Translators: %s is a percentage. */
    return g_strdup_printf(_("Expected: %s"), low);
  /* Translators: each %s is a percentage. */
  return g_strdup_printf(_("Expected: between %s and %s"), low, high);
}

static char *describe_result(DalTrialsTool *self)
{
  const guint length = get_length(self);
  if (length == 0)
    return g_strdup(
        uses_own(self) ? _("Throw real dice, and enter what they show.")
                       : _("Choose how many times to throw, and see how often it really happens."));

  const guint hits = dal_trials_count_hits(get_run(self), 0, length, get_outcomes(self));
  const double chance =
      (double)dal_hole_set_count(get_outcomes(self)) / dal_dice_count_outcomes(&self->game->dice);
  g_autofree char *seen = dal_question_format_chance(hits, length);
  /* Translators: %s is a result such as “63 of 100 · 63%”. */
  g_autofree char *result = g_strdup_printf(_("Hits: %s"), seen);
  g_autofree char *expected = describe_expected(chance, length);
  return g_strjoin("\n", result, expected, NULL);
}

static const char *judge_fairness(double p_value)
{
  if (isnan(p_value))
    return _("Enter more throws to test whether your dice are fair.");
  if (p_value < surprising)
    return _("Fair dice stray this far less than 1 time in 20, so yours may be uneven.");
  return _("Fair dice often stray this far, so there is no sign yet that yours are uneven.");
}

static void show_wait(DalTrialsTool *self)
{
  const DalOddsKit *kit = dal_odds_kit_for(self->game);
  const guint64 awaited = dal_trials_awaited(self->game);
  const guint total = dal_dice_count_outcomes(&self->game->dice);
  const DalWaits waits = dal_trials_count_waits(get_run(self), get_length(self), awaited);
  g_autofree char *share = dal_format_count(dal_hole_set_count(awaited), total);
  g_autofree char *mean = dal_format_number((double)total / dal_hole_set_count(awaited), 2);
  g_autoptr(GString) text = g_string_new(NULL);

  g_string_printf(text, _(kit->wait_summary), share, mean);
  if (waits.total > 0) {
    g_autofree char *seen = dal_format_number(waits.mean, 2);
    g_string_append_c(text, ' ');
    /* Translators: %s is a number of throws, such as “2.31”. */
    g_string_append_printf(text, _("In these throws, the average was %s."), seen);
  }
  gtk_label_set_text(self->wait_title, _(kit->wait_title));
  gtk_label_set_text(self->wait_summary, text->str);
  show_chart(self->wait_chart, dal_odds_chart_wait(self->game, get_run(self), get_length(self)));
}

static void show_run(DalTrialsTool *self)
{
  const DalDice *dice = &self->game->dice;
  const guint length = get_length(self);

  show_chart(self->run_chart, dal_odds_chart_run(get_run(self), length, get_outcomes(self),
                                                 dal_dice_count_outcomes(dice)));
  if (length > 0 && !uses_own(self))
    dal_dice_view_set_throw(self->dice, dal_dice_outcome(dice, self->run->data[length - 1]), 0);
  else
    dal_dice_view_clear(self->dice);
}

static void refresh(DalOddsTool *tool)
{
  DalTrialsTool *self = DAL_TRIALS_TOOL(tool);
  const DalRules *rules = &dal_odds_tool_get_question(tool)->rules;

  if (self->game != rules->game)
    g_byte_array_set_size(self->run, 0);
  self->game = rules->game;
  dal_dice_view_set_rules(self->dice, rules);
  dal_own_dice_set_rules(self->own, rules);
  show_run(self);
  show_wait(self);

  g_autofree char *result = describe_result(self);
  if (g_strcmp0(result, dal_status_get_text(self->result)) != 0)
    dal_status_set_text(self->result, result);
  gtk_widget_set_sensitive(self->reset, self->run->len > 0);
  gtk_widget_set_sensitive(GTK_WIDGET(self->amounts), self->run->len < DAL_MAX_TRIALS);
  gtk_widget_set_visible(self->fairness, uses_own(self) && get_length(self) > 0);
  if (uses_own(self)) {
    show_chart(self->faces_chart, dal_odds_chart_faces(self->game, get_run(self)));
    gtk_label_set_text(self->verdict,
                       judge_fairness(dal_trials_test_fairness(get_run(self), &self->game->dice)));
  }
}

static void on_source_changed(DalTrialsTool *self)
{
  self->touched = self->run_chart;
  dal_odds_tool_refresh(self);
}

/* The animation runs along the chart's logarithmic axis. */
static void on_reveal(double value, gpointer data)
{
  DalTrialsTool *self = data;

  self->revealed = (guint)round(expm1(value));
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    show_run(self);
}

static void on_amount_clicked(DalTrialsTool *self, GObject *button)
{
  const guint amount = GPOINTER_TO_UINT(g_object_get_data(button, "amount"));
  const double from = log1p(get_length(self));
  AdwTimedAnimation *reveal = ADW_TIMED_ANIMATION(self->reveal);

  dal_trials_throw(self->run, &self->game->dice, &self->random, amount);
  self->touched = self->run_chart;
  adw_timed_animation_set_value_from(reveal, from);
  adw_timed_animation_set_value_to(reveal, log1p(self->run->len));
  adw_timed_animation_set_duration(
      reveal, amount == 1 ? 0 : (guint)fmin(300 + 300 * (log1p(self->run->len) - from), 2000));
  adw_animation_play(self->reveal);
}

static void on_reset_clicked(DalTrialsTool *self)
{
  adw_animation_skip(self->reveal);
  g_byte_array_set_size(self->run, 0);
  gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(self->amounts)));
  dal_odds_tool_refresh(self);
}

static void on_chart_selected(DalTrialsTool *self, int column, DalChartView *view)
{
  self->touched = view;
}

static DalChart *make_chart(DalOddsTool *tool)
{
  refresh(tool);
  return dal_chart_ref(dal_chart_view_get_chart(DAL_TRIALS_TOOL(tool)->touched));
}

static void dal_trials_tool_dispose(GObject *object)
{
  DalTrialsTool *self = DAL_TRIALS_TOOL(object);

  if (self->reveal)
    adw_animation_skip(self->reveal);
  g_clear_object(&self->reveal);
  G_OBJECT_CLASS(dal_trials_tool_parent_class)->dispose(object);
}

static void dal_trials_tool_finalize(GObject *object)
{
  g_byte_array_unref(DAL_TRIALS_TOOL(object)->run);
  G_OBJECT_CLASS(dal_trials_tool_parent_class)->finalize(object);
}

static void dal_trials_tool_class_init(DalTrialsToolClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = dal_trials_tool_dispose;
  G_OBJECT_CLASS(class)->finalize = dal_trials_tool_finalize;
  DAL_ODDS_TOOL_CLASS(class)->refresh = refresh;
  DAL_ODDS_TOOL_CLASS(class)->make_chart = make_chart;
  g_type_ensure(DAL_TYPE_CHART_VIEW);
  g_type_ensure(DAL_TYPE_DICE_VIEW);
  g_type_ensure(DAL_TYPE_OWN_DICE);
  g_type_ensure(DAL_TYPE_STATUS);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/odds/dal-trials-tool.ui");
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, use_own);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, amounts);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, reset);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, dice);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, own);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, result);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, run_chart);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, fairness);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, faces_chart);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, verdict);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, wait_title);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, wait_chart);
  gtk_widget_class_bind_template_child(widget_class, DalTrialsTool, wait_summary);
  gtk_widget_class_bind_template_callback(widget_class, on_source_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_reset_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_chart_selected);
}

static void add_amount(DalTrialsTool *self, guint amount)
{
  g_autofree char *number = dal_format_number(amount, 0);
  /* Translators: %s is a number. */
  g_autofree char *tip =
      g_strdup_printf(ngettext("Throw %s time", "Throw %s times", amount), number);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", number, "tooltip-text", tip, "hexpand", TRUE, NULL);

  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
  gtk_widget_add_css_class(button, "suggested-action");
  g_object_set_data(G_OBJECT(button), "amount", GUINT_TO_POINTER(amount));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_amount_clicked), self);
  gtk_box_append(self->amounts, button);
}

static void dal_trials_tool_init(DalTrialsTool *self)
{
  static const guint amounts[] = {1, 10, 100, 10000};

  self->run = g_byte_array_new();
  self->random = dal_random_new(g_random_int(), g_random_int());
  gtk_widget_init_template(GTK_WIDGET(self));
  self->touched = self->run_chart;
  for (guint i = 0; i < G_N_ELEMENTS(amounts); i++)
    add_amount(self, amounts[i]);

  self->reveal = adw_timed_animation_new(GTK_WIDGET(self), 0, 0, 0,
                                         adw_callback_animation_target_new(on_reveal, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->reveal), ADW_LINEAR);
  g_signal_connect_swapped(self->reveal, "done", G_CALLBACK(dal_odds_tool_refresh), self);
}
