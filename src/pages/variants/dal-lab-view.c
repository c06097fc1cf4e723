#include "pages/variants/dal-lab-view.h"

#include "analysis/dal-lab-report.h"
#include "analysis/dal-variety.h"
#include "core/dal-format.h"
#include "model/dal-rule-library.h"
#include "pages/dal-shell.h"
#include "pages/variants/dal-figure-card.h"
#include "pages/variants/dal-rule-editor.h"
#include "widgets/dal-files.h"
#include "widgets/dal-split.h"
#include "widgets/dal-status.h"

#include <glib/gi18n.h>

static const guint64 sizes[] = {1000, 10000, 100000, 1000000};

enum {
  USUAL_SIZE = 1,
  POLL_INTERVAL = 200, /* milliseconds */
};

struct _DalLabView {
  DalVariantsView parent;
  GtkWidget *tabs;
  GtkToggleButton *results_tab;
  DalSplit *split;
  GtkWidget *results;
  GtkBox *controls;
  GtkWidget *bar;
  GtkWidget *switches;
  DalRuleEditor *editor;
  GtkDropDown *size;
  GtkButton *run;
  GtkWidget *export;
  GtkProgressBar *progress;
  DalStatus *status;
  GtkBox *summary;
  GtkLabel *players;
  GtkFlowBox *charts;
  DalFigureCard *cards[DAL_N_MEASURES];

  DalLab *lab; /* while it runs */
  DalLabResult *result;
  guint timer;
  guint64 seed;
};

G_DEFINE_FINAL_TYPE(DalLabView, dal_lab_view, DAL_TYPE_VARIANTS_VIEW)

static void show_progress(DalLabView *self)
{
  const DalLabResult *result = self->result;
  g_autofree char *games = dal_format_number((double)result->plan.games, 0);
  /* Translators: %s is a number such as 10,000. */
  g_autofree char *done = g_strdup_printf(_("What %s games under each set show"), games);
  const char *text = self->lab ? _("Playing the games…") : _("Stopped before the end");

  if (dal_lab_result_is_complete(result))
    text = done;
  if (g_strcmp0(text, dal_status_get_text(self->status)) != 0)
    dal_status_set_text(self->status, text);
  gtk_progress_bar_set_fraction(self->progress, dal_lab_result_progress(result));
  gtk_widget_set_visible(GTK_WIDGET(self->progress), !dal_lab_result_is_complete(result));
  gtk_button_set_label(self->run,
                       self->lab ? C_("simulation", "Stop") : C_("simulation", "Run again"));
  gtk_widget_set_sensitive(self->export, !self->lab);
}

static void show_result(DalLabView *self)
{
  if (!self->result)
    return;

  g_auto(GStrv) names = dal_matchup_name(self->result->plan.rules);
  g_auto(GStrv) lines = dal_lab_summarise(self->result, (const char *const *)names);

  dal_variants_empty(GTK_WIDGET(self->summary));
  for (guint i = 0; lines[i]; i++)
    gtk_box_append(self->summary, dal_variants_label_new(lines[i], NULL));
  gtk_label_set_text(self->players, _(dal_variety_for(self->result->plan.rules->game)->players));
  for (DalMeasure figure = 0; figure < DAL_N_MEASURES; figure++)
    dal_figure_card_show(self->cards[figure], self->result, (const char *const *)names, figure);
  show_progress(self);
}

static void drop_run(DalLabView *self)
{
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->lab, dal_lab_free);
}

static void fetch(DalLabView *self, gboolean stop)
{
  g_free(self->result);
  self->result = dal_lab_get_result(self->lab);
  if (stop || dal_lab_result_is_complete(self->result))
    drop_run(self);
  show_result(self);
}

static gboolean on_poll(gpointer data)
{
  fetch(data, FALSE);
  return G_SOURCE_CONTINUE;
}

static void start(DalLabView *self)
{
  const DalRules *rules = dal_matchup_get_rules(dal_variants_view_get_matchup(self));
  const DalLabPlan plan = {
      {rules[0], rules[1]}, sizes[gtk_drop_down_get_selected(self->size)], self->seed};

  drop_run(self);
  self->lab = dal_lab_start(&plan);
  self->timer = g_timeout_add(POLL_INTERVAL, on_poll, self);
  fetch(self, FALSE);
}

static void on_run(DalLabView *self)
{
  if (self->lab) {
    fetch(self, TRUE);
  } else {
    self->seed = dal_variants_new_seed();
    start(self);
  }
}

static void on_export(DalLabView *self)
{
  g_auto(GStrv) names = dal_matchup_name(self->result->plan.rules);
  g_autofree char *name = g_strjoinv(" – ", names);
  g_autoptr(GBytes) csv =
      g_string_free_to_bytes(dal_lab_to_csv(self->result, (const char *const *)names));

  dal_files_save(GTK_WIDGET(self), _("Export the lab’s figures"), name, "csv", csv);
}

/* When narrow, the results and the switches take turns above the bar that runs the lab. */
static void arrange(DalLabView *self)
{
  const gboolean narrow = dal_split_get_folded(self->split);
  const gboolean wants_results = gtk_toggle_button_get_active(self->results_tab);

  gtk_widget_set_visible(self->tabs, narrow);
  gtk_widget_set_visible(self->results, !narrow || wants_results);
  gtk_widget_set_visible(self->switches, !narrow || !wants_results);
  gtk_box_reorder_child_after(self->controls, self->bar, narrow ? self->switches : NULL);
}

static void attach(DalVariantsView *view, DalMatchup *matchup)
{
  dal_rule_editor_bind(DAL_LAB_VIEW(view)->editor, matchup);
}

static void reset(DalVariantsView *view, const DalRules rules[2])
{
  DalLabView *self = DAL_LAB_VIEW(view);

  /* A run starts unasked, so a size that suited one game must not carry over to a slower one. */
  if (!self->result || self->result->plan.rules->game != rules->game) {
    g_signal_handlers_block_by_func(self->size, start, self);
    gtk_drop_down_set_selected(self->size, dal_variety_for(rules->game)->is_slow ? 0 : USUAL_SIZE);
    g_signal_handlers_unblock_by_func(self->size, start, self);
  }
  start(self);
}

static gboolean open_link(DalVariantsView *view, const DalLink *link, GError **error)
{
  DalLabView *self = DAL_LAB_VIEW(view);
  guint64 games = sizes[gtk_drop_down_get_selected(self->size)];
  guint64 seed = self->seed;
  guint size = 0;

  if (!dal_variants_read_number(link, "games", 1, sizes[G_N_ELEMENTS(sizes) - 1], &games, error) ||
      !dal_variants_read_number(link, "seed", 0, G_MAXUINT64, &seed, error))
    return FALSE;
  while (sizes[size] < games)
    size++;
  self->seed = seed;
  gtk_drop_down_set_selected(self->size, size);
  if (self->result->plan.seed != seed)
    start(self);
  return TRUE;
}

static char *build_link(DalVariantsView *view)
{
  const DalLabPlan *plan = &DAL_LAB_VIEW(view)->result->plan;
  g_autofree char *games = g_strdup_printf("%" G_GUINT64_FORMAT, plan->games);
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, plan->seed);

  return dal_link_build("variants", "games", games, "seed", seed, NULL);
}

static void dal_lab_view_dispose(GObject *object)
{
  DalLabView *self = DAL_LAB_VIEW(object);

  drop_run(self);
  g_clear_pointer(&self->result, g_free);
  G_OBJECT_CLASS(dal_lab_view_parent_class)->dispose(object);
}

static void dal_lab_view_class_init(DalLabViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DalVariantsViewClass *view_class = DAL_VARIANTS_VIEW_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_lab_view_dispose;
  view_class->attach = attach;
  view_class->reset = reset;
  view_class->open = open_link;
  view_class->build_link = build_link;

  g_type_ensure(DAL_TYPE_SPLIT);
  g_type_ensure(DAL_TYPE_STATUS);
  g_type_ensure(DAL_TYPE_RULE_EDITOR);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-lab-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalLabView, tabs);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, results_tab);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, split);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, results);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, controls);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, bar);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, switches);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, editor);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, size);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, run);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, export);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, progress);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, status);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, summary);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, players);
  gtk_widget_class_bind_template_child(widget_class, DalLabView, charts);
  gtk_widget_class_bind_template_callback(widget_class, arrange);
  gtk_widget_class_bind_template_callback(widget_class, on_run);
  gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void dal_lab_view_init(DalLabView *self)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);

  gtk_widget_init_template(GTK_WIDGET(self));
  self->seed = dal_variants_new_seed();
  for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autofree char *number = dal_format_number((double)sizes[i], 0);
    /* Translators: %s is a number from 1,000 up. */
    gtk_string_list_take(labels, g_strdup_printf(C_("size of a simulation", "%s games"), number));
  }
  dal_variants_let_shrink(self->size);
  gtk_drop_down_set_model(self->size, G_LIST_MODEL(labels));
  gtk_drop_down_set_selected(self->size, USUAL_SIZE);
  g_signal_connect_swapped(self->size, "notify::selected", G_CALLBACK(start), self);

  for (DalMeasure figure = 0; figure < DAL_N_MEASURES; figure++) {
    self->cards[figure] = g_object_new(DAL_TYPE_FIGURE_CARD, NULL);
    gtk_flow_box_append(self->charts, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                   "child", self->cards[figure], NULL));
  }
  gtk_widget_set_visible(self->export, !dal_shell_is_kiosk());
  g_signal_connect_object(dal_rule_library_store(), "changed", G_CALLBACK(show_result), self,
                          G_CONNECT_SWAPPED);
}
