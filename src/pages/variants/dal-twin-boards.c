#include "pages/variants/dal-twin-boards.h"

#include "widgets/dal-split.h"

struct _DalTwinBoards {
  AdwBin parent;
  DalSplit *split;
  GtkWidget *box;
  GtkWidget *scroller;
  DalBoardPanel *panels[2];
  gboolean are_broad;
};

enum {
  PROP_PANE = 1
};

G_DEFINE_FINAL_TYPE(DalTwinBoards, dal_twin_boards, ADW_TYPE_BIN)

/* Two slim boards are largest lying one above the other, and two broad ones side by side. */
static void arrange(DalTwinBoards *self)
{
  DalPanelShape shape = self->are_broad ? DAL_PANEL_UPRIGHT : DAL_PANEL_LYING;

  if (dal_split_get_folded(self->split))
    shape = self->are_broad ? DAL_PANEL_NARROW : DAL_PANEL_NARROW_SLIM;
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->box), shape == DAL_PANEL_LYING
                                                                ? GTK_ORIENTATION_VERTICAL
                                                                : GTK_ORIENTATION_HORIZONTAL);
  for (guint board = 0; board < 2; board++)
    dal_board_panel_set_shape(self->panels[board], shape);
}

static void on_rules_changed(DalTwinBoards *self, DalMatchup *matchup)
{
  const DalGame *game = dal_matchup_get_rules(matchup)->game;
  const DalRules usual = dal_rules_new(game, &game->sets[0]);
  const DalPoint size = game->board_size(&usual);

  self->are_broad = size.x < 2.5 * size.y;
  arrange(self);
}

static void dal_twin_boards_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
  gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(DAL_TWIN_BOARDS(object)->scroller),
                                g_value_get_object(value));
  GtkWidget *viewport =
      gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(DAL_TWIN_BOARDS(object)->scroller));
  gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), TRUE);
}

static void dal_twin_boards_class_init(DalTwinBoardsClass *klass)
{
  G_OBJECT_CLASS(klass)->set_property = dal_twin_boards_set_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_PANE,
                                  g_param_spec_object("pane", NULL, NULL, GTK_TYPE_WIDGET,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void dal_twin_boards_init(DalTwinBoards *self)
{
  self->box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "homogeneous",
                           TRUE, "spacing", 10, NULL);
  gtk_widget_add_css_class(self->box, "twin-boards");
  for (guint board = 0; board < 2; board++) {
    self->panels[board] = g_object_new(DAL_TYPE_BOARD_PANEL, NULL);
    gtk_box_append(GTK_BOX(self->box), GTK_WIDGET(self->panels[board]));
  }
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-height", TRUE, NULL);

  /* The boards only scroll when very large text leaves them no room. */
  GtkWidget *boards = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                   "child", self->box, NULL);
  GtkWidget *split = dal_split_new(boards, self->scroller);
  self->split = DAL_SPLIT(split);
  g_object_set(split, "side-share", 0.28, NULL);
  g_signal_connect_object(split, "notify::folded", G_CALLBACK(arrange), self, G_CONNECT_SWAPPED);
  adw_bin_set_child(ADW_BIN(self), split);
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

void dal_twin_boards_bind(DalTwinBoards *self, DalMatchup *matchup)
{
  for (guint board = 0; board < 2; board++)
    dal_matchup_bind_picker(matchup, board, dal_board_panel_get_picker(self->panels[board]));
  g_signal_connect_object(matchup, "changed", G_CALLBACK(on_rules_changed), self,
                          G_CONNECT_SWAPPED);
  on_rules_changed(self, matchup);
}
