#include "pages/variants/dal-variants-page.h"

#include "core/dal-error.h"
#include "core/dal-format.h"
#include "games/dal-games.h"
#include "pages/dal-place.h"
#include "pages/variants/dal-differences-view.h"
#include "pages/variants/dal-family-view.h"
#include "pages/variants/dal-lab-view.h"
#include "pages/variants/dal-moves-view.h"
#include "pages/variants/dal-overview-view.h"
#include "pages/variants/dal-same-dice-view.h"
#include "pages/variants/dal-sheet-view.h"

#include <glib/gi18n.h>

typedef struct {
  const char *id;
  const char *key; /* a link's parameter that asks for this view by itself, or NULL */
  const char *label;
  GType (*get_type)(void);
} ViewRow;

static const ViewRow view_rows[] = {
    {"moves", "position", NC_("view of Variants", "Moves"), dal_moves_view_get_type},
    {"differences", "difference", NC_("view of Variants", "Differences"),
     dal_differences_view_get_type},
    {"table", NULL, NC_("view of Variants", "Table"), dal_overview_view_get_type},
    {"dice", NULL, NC_("view of Variants", "Same dice"), dal_same_dice_view_get_type},
    {"lab", NULL, NC_("view of Variants", "Rule lab"), dal_lab_view_get_type},
    {"sheet", "sheet", NC_("view of Variants", "Rule sheet"), dal_sheet_view_get_type},
    {"family", "trait", NC_("view of Variants", "Family"), dal_family_view_get_type},
};

enum {
  N_VIEWS = G_N_ELEMENTS(view_rows)
};

struct _DalVariantsPage {
  AdwBin parent;
  GtkStack *stack;
  GtkBox *tabs;
  GtkDropDown *menu;
  GtkToggleButton *buttons[N_VIEWS];
  DalVariantsView *views[N_VIEWS]; /* each is built when it is first shown */
  guint current;
  DalMatchup *matchup;
};

static void place_init(DalPlaceInterface *iface);
G_DEFINE_FINAL_TYPE_WITH_CODE(DalVariantsPage, dal_variants_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(DAL_TYPE_PLACE, place_init))

static DalVariantsView *show_view(DalVariantsPage *self, guint index)
{
  self->current = index;
  if (!self->views[index]) {
    self->views[index] = dal_variants_view_new(view_rows[index].get_type(), self->matchup);
    gtk_stack_add_child(self->stack, GTK_WIDGET(self->views[index]));
  }
  dal_variants_view_catch_up(self->views[index]);
  gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->views[index]));
  gtk_toggle_button_set_active(self->buttons[index], TRUE);
  gtk_drop_down_set_selected(self->menu, index);
  return self->views[index];
}

static void on_tab_toggled(DalVariantsPage *self)
{
  for (guint i = 0; i < N_VIEWS; i++)
    if (i != self->current && gtk_toggle_button_get_active(self->buttons[i]))
      show_view(self, i);
}

static void on_menu_selected(DalVariantsPage *self)
{
  const guint index = gtk_drop_down_get_selected(self->menu);
  if (index < N_VIEWS && index != self->current)
    show_view(self, index);
}

static void on_previous(DalVariantsPage *self)
{
  show_view(self, (self->current + N_VIEWS - 1) % N_VIEWS);
}

static void on_next(DalVariantsPage *self)
{
  show_view(self, (self->current + 1) % N_VIEWS);
}

/* The closed menu tells that there are more views than the one on show. */
static void bind_title(GtkListItemFactory *factory, GtkListItem *item)
{
  g_autofree char *count = dal_format_count(gtk_list_item_get_position(item) + 1, N_VIEWS);
  g_autofree char *markup =
      g_markup_printf_escaped("%s <span weight='normal' allow_breaks='false'>· %s</span>",
                              gtk_string_object_get_string(gtk_list_item_get_item(item)), count);
  GtkWidget *label = dal_variants_label_new(markup, NULL);

  g_object_set(label, "use-markup", TRUE, "justify", GTK_JUSTIFY_CENTER, "width-chars", 6, "wrap",
               FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_list_item_set_child(item, label);
}

static gboolean find_view(const DalLink *link, guint *index, GError **error)
{
  const char *id = dal_link_get(link, "view");

  for (guint i = 0; i < N_VIEWS; i++) {
    if (id ? g_str_equal(id, view_rows[i].id)
           : view_rows[i].key && dal_link_get(link, view_rows[i].key)) {
      *index = i;
      return TRUE;
    }
  }
  if (!id) {
    if (dal_link_get(link, "left") || dal_link_get(link, "right"))
      *index = 0;
    return TRUE;
  }
  g_autofree char *shown = dal_excerpt(id);
  /* Translators: %s is a keyword from a link. */
  return dal_fail(error, _("Variants has no view “%s”."), shown);
}

static gboolean read_rules(DalVariantsPage *self, const DalLink *link, GError **error)
{
  const char *texts[] = {dal_link_get(link, "left"), dal_link_get(link, "right")};
  DalRules rules[2];

  for (guint i = 0; i < 2; i++)
    if (texts[i] && !dal_rules_parse(texts[i], &rules[i], error))
      return FALSE;
  if (texts[0] && texts[1]) {
    if (rules[0].game != rules[1].game)
      return dal_fail(error, _("Only rule sets of the same game can be compared."));
    dal_matchup_set_both(self->matchup, rules);
  } else if (texts[0] || texts[1]) {
    dal_matchup_set(self->matchup, !texts[0], &rules[!texts[0]]);
  }
  return TRUE;
}

static gboolean open_link(DalPlace *place, const DalLink *link, GError **error)
{
  DalVariantsPage *self = DAL_VARIANTS_PAGE(place);
  guint index = self->current;

  if (!find_view(link, &index, error) || !read_rules(self, link, error))
    return FALSE;

  DalVariantsView *view = show_view(self, index);
  const DalVariantsViewClass *klass = DAL_VARIANTS_VIEW_GET_CLASS(view);
  return !klass->open || klass->open(view, link, error);
}

static char *get_link(DalPlace *place)
{
  DalVariantsPage *self = DAL_VARIANTS_PAGE(place);
  DalVariantsView *view = show_view(self, self->current);
  const DalVariantsViewClass *klass = DAL_VARIANTS_VIEW_GET_CLASS(view);
  g_autofree char *left = dal_rules_format(&dal_matchup_get_rules(self->matchup)[0]);
  g_autofree char *right = dal_rules_format(&dal_matchup_get_rules(self->matchup)[1]);
  g_autofree char *common = dal_link_build("variants", "view", view_rows[self->current].id, "left",
                                           left, "right", right, NULL);
  g_autofree char *own = klass->build_link ? klass->build_link(view) : NULL;
  const char *parameters = own ? strchr(own, '?') : NULL;

  return g_strjoin("&", common, parameters ? parameters + 1 : NULL, NULL);
}

static gboolean get_position(DalPlace *place, DalRules *rules, DalPosition *position)
{
  DalVariantsPage *self = DAL_VARIANTS_PAGE(place);
  DalVariantsView *view = show_view(self, self->current);
  const DalVariantsViewClass *klass = DAL_VARIANTS_VIEW_GET_CLASS(view);

  return klass->get_position && klass->get_position(view, rules, position);
}

static void place_init(DalPlaceInterface *iface)
{
  iface->open = open_link;
  iface->get_link = get_link;
  iface->get_position = get_position;
}

static void dal_variants_page_dispose(GObject *object)
{
  g_clear_object(&DAL_VARIANTS_PAGE(object)->matchup);
  G_OBJECT_CLASS(dal_variants_page_parent_class)->dispose(object);
}

static void dal_variants_page_class_init(DalVariantsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_variants_page_dispose;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-variants-page.ui");
  gtk_widget_class_bind_template_child(widget_class, DalVariantsPage, stack);
  gtk_widget_class_bind_template_child(widget_class, DalVariantsPage, tabs);
  gtk_widget_class_bind_template_child(widget_class, DalVariantsPage, menu);
  gtk_widget_class_bind_template_callback(widget_class, on_previous);
  gtk_widget_class_bind_template_callback(widget_class, on_next);
}

static void dal_variants_page_init(DalVariantsPage *self)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  g_autoptr(GtkListItemFactory) title = gtk_signal_list_item_factory_new();

  gtk_widget_init_template(GTK_WIDGET(self));
  self->matchup = dal_matchup_new();
  for (guint i = 0; i < N_VIEWS; i++) {
    const char *label = g_dpgettext2(NULL, "view of Variants", view_rows[i].label);
    self->buttons[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "has-frame", FALSE,
                                    "group", i > 0 ? self->buttons[0] : NULL, NULL);
    g_signal_connect_swapped(self->buttons[i], "toggled", G_CALLBACK(on_tab_toggled), self);
    gtk_box_append(self->tabs, GTK_WIDGET(self->buttons[i]));
    gtk_string_list_append(labels, label);
  }
  dal_variants_let_shrink(self->menu);
  g_signal_connect(title, "bind", G_CALLBACK(bind_title), NULL);
  gtk_drop_down_set_factory(self->menu, title);
  gtk_drop_down_set_model(self->menu, G_LIST_MODEL(labels));
  g_signal_connect_object(self->menu, "notify::selected", G_CALLBACK(on_menu_selected), self,
                          G_CONNECT_SWAPPED);
}
