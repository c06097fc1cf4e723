#include "pages/variants/dal-move-list.h"

#include "analysis/dal-odds-kit.h"
#include "core/dal-notation.h"
#include "pages/variants/dal-variants-view.h"

#include <glib/gi18n.h>

struct _DalMoveList {
  GtkBox parent;
  DalReferee *referee;
};

typedef struct {
  DalMoveList *list;
  guint board;
  DalPairMove move;
} Entry;

G_DEFINE_FINAL_TYPE(DalMoveList, dal_move_list, GTK_TYPE_BOX)

static void dal_move_list_class_init(DalMoveListClass *klass)
{
}

static void dal_move_list_init(DalMoveList *self)
{
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}

static void point(const Entry *entry)
{
  if (entry->list->referee)
    dal_referee_point(entry->list->referee, entry->board, &entry->move);
}

static char *format_move(const DalPair *pair, guint board, const DalPairMove *move)
{
  const DalRules *rules = &pair->rules[board];
  DalPosition position = pair->positions[board];
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < move->way.n_steps; i++) {
    g_autofree char *step = dal_odds_kit_name_step(rules, &position, move->way.steps[i]);
    g_string_append_printf(text, "%s%s", i ? " " : "", step);
    rules->game->apply(rules, &position, move->way.steps[i], NULL);
  }
  return dal_odds_kit_for(rules->game)->name_hole ? g_strdup(text->str)
                                                  : dal_notation_typeset(text->str);
}

static GtkWidget *new_button(DalMoveList *self, const DalPair *pair, guint board,
                             const DalPairMove *move)
{
  g_autofree char *text = format_move(pair, board, move);
  g_autofree char *label = g_strconcat("◇ ", text, NULL);
  g_autofree char *why = dal_pair_move_explain(pair, board, move);
  GtkWidget *button = gtk_button_new_with_label(label);
  GtkEventController *controllers[] = {gtk_event_controller_motion_new(),
                                       gtk_event_controller_focus_new()};
  Entry *entry = g_new(Entry, 1);

  *entry = (Entry){self, board, *move};
  g_object_set_data_full(G_OBJECT(button), "entry", entry, g_free);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, why,
                                 -1);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(point), entry);
  for (guint i = 0; i < G_N_ELEMENTS(controllers); i++) {
    g_signal_connect_swapped(controllers[i], "enter", G_CALLBACK(point), entry);
    gtk_widget_add_controller(button, controllers[i]);
  }
  return button;
}

static guint add_group(DalMoveList *self, const DalPair *pair, guint board, DalMoveStatus status,
                       const char *heading)
{
  const GArray *moves = dal_referee_get_moves(self->referee, board);
  GtkFlowBox *flow = NULL;
  guint count = 0;

  for (guint i = 0; i < moves->len; i++) {
    const DalPairMove *move = &g_array_index(moves, DalPairMove, i);
    if (move->status != status)
      continue;
    if (count++ == 0) {
      gtk_box_append(GTK_BOX(self), dal_variants_label_new(heading, "heading"));
      flow =
          g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                       "min-children-per-line", 2, "row-spacing", 6, "column-spacing", 6, NULL);
      gtk_widget_add_css_class(GTK_WIDGET(flow), "variants-tight");
      gtk_box_append(GTK_BOX(self), GTK_WIDGET(flow));
    }
    gtk_flow_box_append(flow, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                                           new_button(self, pair, board, move), NULL));
  }
  return count;
}

guint dal_move_list_update(DalMoveList *self, DalReferee *referee)
{
  const DalPair pair = dal_twin_get_shown(dal_referee_get_twin(referee));
  g_auto(GStrv) names = dal_matchup_name(pair.rules);
  guint count = 0;

  /* The focus may pass through the old buttons as they go. */
  self->referee = NULL;
  dal_variants_empty(GTK_WIDGET(self));
  self->referee = referee;
  for (guint board = 0; board < 2; board++) {
    /* Translators: a heading over moves. %s is the name of a rule set. */
    g_autofree char *heading = g_strdup_printf(_("Only under “%s”"), names[board]);
    count += add_group(self, &pair, board, DAL_MOVE_ONLY_HERE, heading);
  }
  /* Such a move is on both boards, so one board's list will do. */
  for (guint board = 0, apart = 0; board < 2 && apart == 0; board++) {
    apart = add_group(self, &pair, board, DAL_MOVE_ENDS_APART,
                      _("Allowed under both, but ending differently"));
    count += apart;
  }
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
  return count;
}
