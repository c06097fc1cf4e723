#include "pages/variants/dal-family-view.h"

#include "core/dal-error.h"
#include "pages/variants/dal-projector-bar.h"
#include "pages/variants/dal-rule-card.h"

#include <glib/gi18n.h>

static const struct {
  const char *id;
  const char *label;
} traits[DAL_N_TRAITS] = {
    [DAL_TRAIT_ROUTE] = {"routes", NC_("family trait", "Routes")},
    [DAL_TRAIT_DICE] = {"dice", NC_("family trait", "Dice")},
    [DAL_TRAIT_WAKING] = {"waking", NC_("family trait", "Waking")},
    [DAL_TRAIT_CAPTURE] = {"capture", NC_("family trait", "Capture")},
};

struct _DalFamilyView {
  DalVariantsView parent;
  DalTwinBoards *boards;
  DalProjectorBar *bar;
  GtkFlowBox *tabs;
  DalRuleCard *card;
  GtkToggleButton *buttons[DAL_N_TRAITS];
  DalProjector *projector;
  DalTraitKind trait;
};

G_DEFINE_FINAL_TYPE(DalFamilyView, dal_family_view, DAL_TYPE_VARIANTS_VIEW)

static void show(DalFamilyView *self, DalTraitKind trait)
{
  const char *names[2];
  const char *texts[2];
  DalReel *reels[2];

  self->trait = trait;
  gtk_toggle_button_set_active(self->buttons[trait], TRUE);
  for (guint i = 0; i < 2; i++) {
    const DalVariety *kin = dal_variety_get_kin(i);
    const DalRules rules = dal_variety_get_rules(kin, 0);

    names[i] = _(kin->game->label);
    texts[i] = _(kin->traits[trait].text);
    reels[i] = dal_reel_new(&rules);
    kin->traits[trait].stage(reels[i]);
    dal_board_panel_set_title(dal_twin_boards_get_panel(self->boards, i), names[i]);
  }
  dal_rule_card_set_texts(self->card, names, texts);
  dal_projector_load(self->projector, reels[0], reels[1]);
}

static void on_toggled(DalFamilyView *self)
{
  for (DalTraitKind trait = 0; trait < DAL_N_TRAITS; trait++) {
    if (trait != self->trait && gtk_toggle_button_get_active(self->buttons[trait])) {
      show(self, trait);
      dal_projector_bar_start(self->bar);
    }
  }
}

static void on_map(DalFamilyView *self)
{
  if (adw_get_enable_animations(GTK_WIDGET(self)) && !dal_projector_can_step(self->projector, -1))
    dal_projector_bar_start(self->bar);
}

static gboolean open_link(DalVariantsView *view, const DalLink *link, GError **error)
{
  const char *id = dal_link_get(link, "trait");
  if (!id)
    return TRUE;

  for (DalTraitKind trait = 0; trait < DAL_N_TRAITS; trait++) {
    if (g_str_equal(id, traits[trait].id)) {
      show(DAL_FAMILY_VIEW(view), trait);
      if (gtk_widget_get_mapped(GTK_WIDGET(view)))
        on_map(DAL_FAMILY_VIEW(view));
      return TRUE;
    }
  }
  g_autofree char *shown = dal_excerpt(id);
  return dal_fail(error, _("The link’s “%s” cannot be “%s”."), "trait", shown);
}

static char *build_link(DalVariantsView *view)
{
  return dal_link_build("variants", "trait", traits[DAL_FAMILY_VIEW(view)->trait].id, NULL);
}

static void dal_family_view_class_init(DalFamilyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  DAL_VARIANTS_VIEW_CLASS(klass)->open = open_link;
  DAL_VARIANTS_VIEW_CLASS(klass)->build_link = build_link;

  g_type_ensure(DAL_TYPE_TWIN_BOARDS);
  g_type_ensure(DAL_TYPE_PROJECTOR_BAR);
  g_type_ensure(DAL_TYPE_RULE_CARD);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-family-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalFamilyView, boards);
  gtk_widget_class_bind_template_child(widget_class, DalFamilyView, bar);
  gtk_widget_class_bind_template_child(widget_class, DalFamilyView, tabs);
  gtk_widget_class_bind_template_child(widget_class, DalFamilyView, card);
}

static void dal_family_view_init(DalFamilyView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->projector = dal_projector_bar_attach(self->bar, self->boards);
  for (DalTraitKind trait = 0; trait < DAL_N_TRAITS; trait++) {
    self->buttons[trait] = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "label", g_dpgettext2(NULL, "family trait", traits[trait].label),
        "has-frame", FALSE, "group", trait > 0 ? self->buttons[0] : NULL, NULL);
    gtk_flow_box_append(self->tabs, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                 "child", self->buttons[trait], NULL));
  }
  show(self, DAL_TRAIT_ROUTE);
  g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
  for (DalTraitKind trait = 0; trait < DAL_N_TRAITS; trait++)
    g_signal_connect_swapped(self->buttons[trait], "toggled", G_CALLBACK(on_toggled), self);
}
