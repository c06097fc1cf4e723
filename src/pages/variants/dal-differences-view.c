#include "pages/variants/dal-differences-view.h"

#include "core/dal-error.h"
#include "games/dal-games.h"
#include "model/dal-rule-library.h"
#include "pages/variants/dal-projector-bar.h"
#include "pages/variants/dal-rule-card.h"

#include <glib/gi18n.h>

struct _DalDifferencesView {
  DalVariantsView parent;
  DalTwinBoards *boards;
  DalProjectorBar *bar;
  GtkDropDown *menu;
  GtkWidget *details;
  GtkWidget *nothing;
  GtkLabel *text;
  GtkLabel *agreement;
  DalRuleCard *card;
  GtkLabel *source;
  GtkLabel *certainty;
  GtkLabel *doubt;
  DalProjector *projector;
  const DalVariety *variety;
  const DalDifference *difference; /* NULL for a game with one rule set */
};

G_DEFINE_FINAL_TYPE(DalDifferencesView, dal_differences_view, DAL_TYPE_VARIANTS_VIEW)

static const DalRules *get_rules(DalDifferencesView *self)
{
  return dal_matchup_get_rules(dal_variants_view_get_matchup(self));
}

static void show_agreement(DalDifferencesView *self, const DalRules rules[2])
{
  DalRules telling[] = {rules[0], rules[1]};

  dal_difference_choose_rules(self->difference, telling);

  g_autofree char *name = dal_rule_library_label(&telling[1]);
  /* Translators: %s is the name of a rule set. */
  g_autofree char *text = g_strdup_printf(
      _("These two sets agree here, so “Show me” puts “%s” on the second board."), name);
  gtk_label_set_text(self->agreement, text);
  gtk_widget_set_visible(GTK_WIDGET(self->agreement),
                         !dal_difference_separates(self->difference, &rules[0], &rules[1]));
}

static void show_texts(DalDifferencesView *self, const DalRules rules[2])
{
  const DalDifference *difference = self->difference;
  g_auto(GStrv) names = dal_matchup_name(rules);
  g_autofree char *first = difference->describe(&rules[0]);
  g_autofree char *second = difference->describe(&rules[1]);

  gtk_label_set_text(self->text, _(difference->text));
  gtk_label_set_text(self->source, _(difference->source));
  gtk_label_set_text(self->certainty, dal_certainty_get_label(difference->certainty));
  gtk_label_set_text(self->doubt, _(difference->doubt));
  dal_rule_card_set_texts(self->card, (const char *const *)names, (const char *[]){first, second});
  show_agreement(self, rules);
}

static void show(DalDifferencesView *self)
{
  const DalRules *rules = get_rules(self);
  DalReel *reels[] = {dal_reel_new(&rules[0]), dal_reel_new(&rules[1])};

  gtk_widget_set_visible(self->details, self->difference != NULL);
  gtk_widget_set_visible(self->nothing, self->difference == NULL);
  if (self->difference) {
    gtk_drop_down_set_selected(self->menu, self->difference - self->variety->differences);
    self->difference->stage(reels[0]);
    self->difference->stage(reels[1]);
    show_texts(self, rules);
  }
  dal_projector_load(self->projector, reels[0], reels[1]);
}

static void choose(DalDifferencesView *self, guint index)
{
  if (!self->difference || index >= self->variety->n_differences ||
      self->difference == &self->variety->differences[index])
    return;
  self->difference = &self->variety->differences[index];
  show(self);
}

static void on_selected(DalDifferencesView *self)
{
  choose(self, gtk_drop_down_get_selected(self->menu));
}

static void on_next(DalDifferencesView *self)
{
  choose(self, (gtk_drop_down_get_selected(self->menu) + 1) % self->variety->n_differences);
}

static void on_starting(DalDifferencesView *self)
{
  DalRules rules[] = {get_rules(self)[0], get_rules(self)[1]};

  dal_difference_choose_rules(self->difference, rules);
  dal_matchup_set_both(dal_variants_view_get_matchup(self), rules);
}

static void attach(DalVariantsView *view, DalMatchup *matchup)
{
  dal_twin_boards_bind(DAL_DIFFERENCES_VIEW(view)->boards, matchup);
}

static void reset(DalVariantsView *view, const DalRules rules[2])
{
  DalDifferencesView *self = DAL_DIFFERENCES_VIEW(view);
  const DalVariety *variety = dal_variety_for(rules[0].game);

  if (variety != self->variety) {
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (guint i = 0; i < variety->n_differences; i++)
      gtk_string_list_append(labels, _(variety->differences[i].label));
    self->difference = NULL;
    gtk_drop_down_set_model(self->menu, G_LIST_MODEL(labels));
    self->variety = variety;
    self->difference = variety->differences;
  }
  show(self);
}

static gboolean open_link(DalVariantsView *view, const DalLink *link, GError **error)
{
  DalDifferencesView *self = DAL_DIFFERENCES_VIEW(view);
  const char *id = dal_link_get(link, "difference");
  if (!id)
    return TRUE;

  /* A link that names no rules may mean another game than the one on show. */
  const gboolean is_free = !dal_link_get(link, "left") && !dal_link_get(link, "right");
  const DalDifference *difference = dal_difference_find(self->variety->game, id);
  for (guint i = 0; i < dal_games_count() && is_free && !difference; i++)
    difference = dal_difference_find(dal_games_get(i), id);
  if (!difference) {
    g_autofree char *shown = dal_excerpt(id);
    /* Translators: %s is a keyword from a link. */
    return dal_fail(error, _("These rules have no difference “%s”."), shown);
  }

  if (!dal_difference_find(self->variety->game, id)) {
    DalRules rules[] = {get_rules(self)[0], get_rules(self)[1]};
    dal_difference_choose_rules(difference, rules);
    dal_matchup_set_both(dal_variants_view_get_matchup(self), rules);
    dal_variants_view_catch_up(view);
  }
  choose(self, difference - self->variety->differences);
  return TRUE;
}

static char *build_link(DalVariantsView *view)
{
  const DalDifference *difference = DAL_DIFFERENCES_VIEW(view)->difference;
  return difference ? dal_link_build("variants", "difference", difference->id, NULL) : NULL;
}

static void dal_differences_view_class_init(DalDifferencesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DalVariantsViewClass *view_class = DAL_VARIANTS_VIEW_CLASS(klass);

  view_class->attach = attach;
  view_class->reset = reset;
  view_class->open = open_link;
  view_class->build_link = build_link;

  g_type_ensure(DAL_TYPE_TWIN_BOARDS);
  g_type_ensure(DAL_TYPE_PROJECTOR_BAR);
  g_type_ensure(DAL_TYPE_RULE_CARD);
  gtk_widget_class_set_template_from_resource(
      widget_class, "/org/daldos/Daldos/variants/dal-differences-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, boards);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, bar);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, menu);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, details);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, nothing);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, text);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, agreement);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, card);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, source);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, certainty);
  gtk_widget_class_bind_template_child(widget_class, DalDifferencesView, doubt);
  gtk_widget_class_bind_template_callback(widget_class, on_selected);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
  gtk_widget_class_bind_template_callback(widget_class, on_starting);
}

static void dal_differences_view_init(DalDifferencesView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  dal_variants_let_shrink(self->menu);
  self->projector = dal_projector_bar_attach(self->bar, self->boards);
}
