#include "pages/variants/dal-overview-view.h"

#include "analysis/dal-variety.h"
#include "model/dal-rule-library.h"
#include "widgets/dal-rules-picker.h"

#include <glib/gi18n.h>

/* The least widths of the columns. */
enum {
  TITLE_CHARS = 34,
  CELL_CHARS = 11,
  NARROW_CHARS = 5,
};

struct _DalOverviewView {
  DalVariantsView parent;
  GtkWidget *first;
  GtkWidget *second;
  GtkLabel *count;
  GtkWidget *kin;
  GtkWidget *tables;
  GtkGrid *wide;   /* all the sets, with each rule named at the left */
  GtkGrid *narrow; /* the chosen sets, with each rule named above them */
};

typedef struct {
  DalRules rules;
  gboolean is_chosen;
} Column;

G_DEFINE_FINAL_TYPE(DalOverviewView, dal_overview_view, DAL_TYPE_VARIANTS_VIEW)

static gboolean is_set(const DalRules *rules, const DalRuleSet *set)
{
  return rules->set == set && !dal_rules_are_changed(rules);
}

/* The chosen two come first, so that they stand side by side. */
static GArray *list_columns(const DalRules chosen[2])
{
  const DalGame *game = chosen[0].game;
  GArray *columns = g_array_new(FALSE, FALSE, sizeof(Column));
  const gboolean are_one =
      chosen[0].set == chosen[1].set && dal_rules_equal(&chosen[0], &chosen[1]);

  for (guint i = 0; i < (are_one ? 1 : 2); i++) {
    const Column column = {chosen[i], TRUE};
    g_array_append_val(columns, column);
  }
  for (guint i = 0; i < game->n_sets; i++) {
    const Column column = {dal_rules_new(game, &game->sets[i])};
    if (!is_set(&chosen[0], &game->sets[i]) && !is_set(&chosen[1], &game->sets[i]))
      g_array_append_val(columns, column);
  }
  return columns;
}

static GtkWidget *make_cell(GtkWidget *cell, gboolean differs, gboolean is_chosen)
{
  gtk_widget_add_css_class(cell, "table-cell");
  if (differs)
    gtk_widget_add_css_class(cell, "differs");
  if (is_chosen)
    gtk_widget_add_css_class(cell, "chosen");
  gtk_widget_set_hexpand(cell, TRUE);
  return cell;
}

static GtkWidget *new_text(const char *text, const char *css_class, int least_chars)
{
  GtkWidget *label = dal_variants_label_new(text, css_class);
  g_object_set(label, "width-chars", least_chars, "max-width-chars", least_chars, NULL);
  return label;
}

static GtkWidget *new_heading(const Column *column, int least_chars)
{
  g_autofree char *name = dal_rule_library_label(&column->rules);
  g_autofree char *basis = dal_rule_library_describe(&column->rules);
  GtkWidget *label = new_text(name, "heading", least_chars);

  gtk_widget_set_tooltip_text(label, basis);
  if (column->is_chosen)
    gtk_widget_add_css_class(label, "chosen-heading");
  return make_cell(label, FALSE, column->is_chosen);
}

static void add_headings(DalOverviewView *self, const GArray *columns)
{
  gtk_grid_attach(self->wide, make_cell(gtk_label_new(NULL), FALSE, FALSE), 0, 0, 1, 1);
  for (int i = 0; i < (int)columns->len; i++) {
    const Column *column = &g_array_index(columns, Column, i);
    gtk_grid_attach(self->wide, new_heading(column, CELL_CHARS), i + 1, 0, 1, 1);
    if (column->is_chosen)
      gtk_grid_attach(self->narrow, new_heading(column, NARROW_CHARS), i, 0, 1, 1);
  }
}

/* The button that names and explains a row. */
static GtkWidget *new_title(const DalDifference *difference, gboolean differs, const char *spoken,
                            int least_chars)
{
  g_autofree char *title = g_strconcat(differs ? "≠\u00a0" : "", _(difference->label), NULL);
  g_autofree char *link = dal_link_build("variants", "difference", difference->id, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "child", box, NULL);

  gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(box), new_text(title, NULL, least_chars));
  gtk_box_append(GTK_BOX(box), new_text(_(difference->text), "table-note", least_chars));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", link);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open");
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  return button;
}

static void add_row(DalOverviewView *self, const GArray *columns, const DalDifference *difference,
                    int row, gboolean differs)
{
  g_autoptr(GString) spoken = g_string_new(NULL);
  int n_chosen = 0;

  for (int i = 0; i < (int)columns->len; i++) {
    const Column *column = &g_array_index(columns, Column, i);
    g_autofree char *name = dal_rule_library_label(&column->rules);
    g_autofree char *text = difference->describe(&column->rules);

    gtk_grid_attach(self->wide,
                    make_cell(new_text(text, NULL, CELL_CHARS), differs, column->is_chosen), i + 1,
                    row, 1, 1);
    if (column->is_chosen)
      gtk_grid_attach(self->narrow, make_cell(new_text(text, NULL, NARROW_CHARS), differs, TRUE),
                      n_chosen++, 2 * row, 1, 1);
    g_string_append_printf(spoken, "%s: %s%s ", name, text, g_str_has_suffix(text, ".") ? "" : ".");
  }
  gtk_grid_attach(
      self->wide,
      make_cell(new_title(difference, differs, spoken->str, TITLE_CHARS), differs, FALSE), 0, row,
      1, 1);
  gtk_grid_attach(
      self->narrow,
      make_cell(new_title(difference, differs, spoken->str, NARROW_CHARS), FALSE, FALSE), 0,
      2 * row - 1, n_chosen, 1);
}

static void reset(DalVariantsView *view, const DalRules rules[2])
{
  DalOverviewView *self = DAL_OVERVIEW_VIEW(view);
  const DalVariety *variety = dal_variety_for(rules[0].game);
  g_autoptr(GArray) columns = list_columns(rules);
  guint count = 0;

  dal_variants_empty(GTK_WIDGET(self->wide));
  dal_variants_empty(GTK_WIDGET(self->narrow));
  add_headings(self, columns);
  for (guint i = 0; i < variety->n_differences; i++) {
    const gboolean differs =
        dal_difference_separates(&variety->differences[i], &rules[0], &rules[1]);
    add_row(self, columns, &variety->differences[i], (int)i + 1, differs);
    count += differs;
  }

  g_autofree char *text = g_strdup_printf(
      ngettext("These two differ in %u row, marked ≠. Choose a row to see it played.",
               "These two differ in %u rows, marked ≠. Choose a row to see it played.", count),
      count);
  gtk_widget_set_visible(self->tables, variety->n_differences > 0);
  gtk_widget_set_visible(self->kin, variety->n_differences == 0);
  if (variety->n_differences == 0)
    gtk_label_set_text(self->count, _("We have only one rule set for this game."));
  else
    gtk_label_set_text(self->count, count > 0 ? text : _("These two agree in every row."));
}

static void attach(DalVariantsView *view, DalMatchup *matchup)
{
  dal_matchup_bind_picker(matchup, 0, DAL_OVERVIEW_VIEW(view)->first);
  dal_matchup_bind_picker(matchup, 1, DAL_OVERVIEW_VIEW(view)->second);
}

static void dal_overview_view_class_init(DalOverviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  DAL_VARIANTS_VIEW_CLASS(klass)->attach = attach;
  DAL_VARIANTS_VIEW_CLASS(klass)->reset = reset;

  g_type_ensure(DAL_TYPE_RULES_PICKER);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-overview-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalOverviewView, first);
  gtk_widget_class_bind_template_child(widget_class, DalOverviewView, second);
  gtk_widget_class_bind_template_child(widget_class, DalOverviewView, count);
  gtk_widget_class_bind_template_child(widget_class, DalOverviewView, kin);
  gtk_widget_class_bind_template_child(widget_class, DalOverviewView, tables);
  gtk_widget_class_bind_template_child(widget_class, DalOverviewView, wide);
  gtk_widget_class_bind_template_child(widget_class, DalOverviewView, narrow);
}

static void dal_overview_view_init(DalOverviewView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
