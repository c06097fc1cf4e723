#include "pages/variants/dal-twin-boards.h"

#include "paint/dal-stage.h"
#include "widgets/dal-split.h"
#include "widgets/dal-widget.h"

/* When narrow, the boards leave this much in sight for pickers, captions and the first controls,
 * but take at least a share of the height. */
static const double room_for_controls = 205;
static const double least_share = 0.5;

struct _DalTwinBoards {
  AdwBin parent;
  DalSplit *split;
  GtkWidget *main_scroller;
  GtkWidget *side_scroller;
  GtkBox *main_column;
  GtkBox *side_column;
  GtkWidget *box;
  GtkWidget *pane;
  GtkWidget *plays;
  DalBoardPanel *panels[2];
  DalPoint extent; /* of the longer board; 0, 0 if the boards are of different games */
  gboolean are_broad;
  gboolean share_dice;
  guint fit_source;
};

enum {
  PROP_PANE = 1
};

G_DEFINE_FINAL_TYPE(DalTwinBoards, dal_twin_boards, ADW_TYPE_BIN)

static void fit_height(DalTwinBoards *self)
{
  double height = -1;

  if (dal_split_get_folded(self->split)) {
    const int in_sight = gtk_widget_get_height(self->main_scroller);
    height = MAX(in_sight - room_for_controls, least_share * in_sight);
    if (self->extent.x > 0)
      height = MIN(height, gtk_widget_get_width(self->box) / 2.0 * self->extent.x / self->extent.y);
  }
  for (guint board = 0; board < 2; board++)
    gtk_widget_set_size_request(GTK_WIDGET(dal_board_panel_get_berth(self->panels[board])), -1,
                                (int)height);
}

static gboolean on_time_to_fit(gpointer data)
{
  DAL_TWIN_BOARDS(data)->fit_source = 0;
  fit_height(data);
  return G_SOURCE_REMOVE;
}

/* It comes in the middle of an allocation, when no size may change. */
static void on_resized(DalTwinBoards *self)
{
  if (!self->fit_source)
    self->fit_source = g_idle_add_full(G_PRIORITY_HIGH, on_time_to_fit, self, NULL);
}

static void place_pane(DalTwinBoards *self, gboolean narrow)
{
  GtkBox *column = narrow ? self->main_column : self->side_column;
  GtkWidget *parent = gtk_widget_get_parent(self->pane);

  if (parent != GTK_WIDGET(column)) {
    g_autoptr(GtkWidget) pane = g_object_ref(self->pane);
    gtk_box_remove(GTK_BOX(parent), pane);
    gtk_box_insert_child_after(column, pane, narrow ? self->box : NULL);
  }
  gtk_widget_set_visible(self->side_scroller, !narrow);
  gtk_widget_set_visible(self->plays, narrow);
}

/* Two slim boards are largest lying one above the other, and two broad ones side by side. */
static void arrange(DalTwinBoards *self)
{
  const gboolean narrow = dal_split_get_folded(self->split);
  DalPanelShape shape = self->are_broad ? DAL_PANEL_UPRIGHT : DAL_PANEL_LYING;

  if (narrow)
    shape = self->are_broad ? DAL_PANEL_NARROW : DAL_PANEL_NARROW_SLIM;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->box), shape == DAL_PANEL_LYING
                                                                ? GTK_ORIENTATION_VERTICAL
                                                                : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_vexpand(self->box, !narrow);
  dal_widget_set_class(self->box, "narrow", narrow);
  for (guint board = 0; board < 2; board++) {
    DalBoardPanel *panel = self->panels[board];
    dal_board_panel_set_shape(panel, shape);
    dal_berth_set_extent(dal_board_panel_get_berth(panel),
                         shape == DAL_PANEL_LYING ? self->extent : (DalPoint){0});
    gtk_widget_set_visible(GTK_WIDGET(dal_board_panel_get_dice(panel)),
                           !(narrow && self->share_dice));
  }
  place_pane(self, narrow);
  fit_height(self);
}

static void on_rules_changed(DalTwinBoards *self, DalMatchup *matchup)
{
  const DalRules *rules = dal_matchup_get_rules(matchup);
  const DalRules usual = dal_rules_new(rules->game, &rules->game->sets[0]);
  const DalPoint size = rules->game->board_size(&usual);
  const DalPoint extents[] = {dal_stage_extent(&rules[0]), dal_stage_extent(&rules[1])};

  self->are_broad = size.x < 2.5 * size.y;
  self->extent = extents[extents[1].x > extents[0].x];
  arrange(self);
}

static void dal_twin_boards_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
  DalTwinBoards *self = DAL_TWIN_BOARDS(object);

  self->pane = g_value_get_object(value);
  gtk_box_append(self->side_column, self->pane);
}

static void dal_twin_boards_dispose(GObject *object)
{
  G_OBJECT_CLASS(dal_twin_boards_parent_class)->dispose(object);
  g_clear_handle_id(&DAL_TWIN_BOARDS(object)->fit_source, g_source_remove);
}

static void dal_twin_boards_class_init(DalTwinBoardsClass *klass)
{
  G_OBJECT_CLASS(klass)->set_property = dal_twin_boards_set_property;
  G_OBJECT_CLASS(klass)->dispose = dal_twin_boards_dispose;
  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_PANE,
                                  g_param_spec_object("pane", NULL, NULL, GTK_TYPE_WIDGET,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static GtkWidget *new_scroller(GtkBox **column)
{
  *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  return g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", *column, NULL), NULL);
}

static void dal_twin_boards_init(DalTwinBoards *self)
{
  self->box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous",
                           TRUE, "spacing", 10, "vexpand", TRUE, NULL);
  self->plays = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                             "visible", FALSE, NULL);
  gtk_widget_add_css_class(self->box, "twin-boards");
  gtk_widget_add_css_class(self->plays, "variants-pane");
  for (guint board = 0; board < 2; board++) {
    self->panels[board] = g_object_new(DAL_TYPE_BOARD_PANEL, NULL);
    gtk_box_append(GTK_BOX(self->box), GTK_WIDGET(self->panels[board]));
    gtk_box_append(GTK_BOX(self->plays), dal_board_panel_get_named_play(self->panels[board]));
  }
  self->main_scroller = new_scroller(&self->main_column);
  self->side_scroller = new_scroller(&self->side_column);
  gtk_box_append(self->main_column, self->box);
  gtk_box_append(self->main_column, self->plays);

  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(self->main_scroller);
  GtkAdjustment *sizes[] = {gtk_scrolled_window_get_hadjustment(scroller),
                            gtk_scrolled_window_get_vadjustment(scroller)};
  for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
    g_signal_connect_object(sizes[i], "notify::page-size", G_CALLBACK(on_resized), self,
                            G_CONNECT_SWAPPED);

  self->split = DAL_SPLIT(dal_split_new(self->main_scroller, self->side_scroller));
  g_signal_connect_object(self->split, "notify::folded", G_CALLBACK(arrange), self,
                          G_CONNECT_SWAPPED);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->split));
}

DalBoardPanel *dal_twin_boards_get_panel(DalTwinBoards *self, guint board)
{
  return self->panels[board];
}

DalTable *dal_twin_boards_get_table(DalTwinBoards *self, guint board)
{
  return dal_board_panel_get_table(self->panels[board]);
}

guint dal_twin_boards_find(DalTwinBoards *self, DalTable *table)
{
  return table == dal_twin_boards_get_table(self, 1);
}

gboolean dal_twin_boards_are_busy(DalTwinBoards *self)
{
  return dal_table_is_busy(dal_twin_boards_get_table(self, 0)) ||
         dal_table_is_busy(dal_twin_boards_get_table(self, 1));
}

void dal_twin_boards_share_dice(DalTwinBoards *self)
{
  self->share_dice = TRUE;
  arrange(self);
}

void dal_twin_boards_bind(DalTwinBoards *self, DalMatchup *matchup)
{
  for (guint board = 0; board < 2; board++)
    dal_matchup_bind_picker(matchup, board, dal_board_panel_get_picker(self->panels[board]));
  g_signal_connect_object(matchup, "changed", G_CALLBACK(on_rules_changed), self,
                          G_CONNECT_SWAPPED);
  on_rules_changed(self, matchup);
}
