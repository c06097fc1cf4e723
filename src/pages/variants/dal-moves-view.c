#include "pages/variants/dal-moves-view.h"

#include "core/dal-error.h"
#include "core/dal-notation.h"
#include "pages/dal-shell.h"
#include "pages/variants/dal-arranger.h"
#include "pages/variants/dal-move-list.h"
#include "pages/variants/dal-rule-card.h"
#include "widgets/dal-status.h"

#include <glib/gi18n.h>

struct _DalMovesView {
  DalVariantsView parent;
  DalTwinBoards *boards;
  DalDiceView *dice;
  DalStatus *verdict;
  DalMoveList *list;
  DalRuleCard *card;
  GtkToggleButton *arrange;
  DalReferee *referee;
  DalArranger *arranger;

  struct Search *search; /* the one whose result is awaited, or NULL */
  int last_found;        /* the option behind the last finding */
};

typedef struct Search {
  DalRules rules[2];
  guint64 seed;
  int avoid;
  int stop;
  DalFinding finding;
  DalMovesView *view; /* for the main thread; NULL once the result is no longer wanted */
} Search;

G_DEFINE_FINAL_TYPE(DalMovesView, dal_moves_view, DAL_TYPE_VARIANTS_VIEW)

static const DalTwin *get_twin(DalMovesView *self)
{
  return dal_referee_get_twin(self->referee);
}

static const DalRules *get_rules(DalMovesView *self)
{
  return dal_matchup_get_rules(dal_variants_view_get_matchup(self));
}

static void drop_search(DalMovesView *self)
{
  if (!self->search)
    return;
  g_atomic_int_set(&self->search->stop, TRUE);
  g_steal_pointer(&self->search)->view = NULL;
}

static void show(DalMovesView *self, const DalPair *pair, DalThrow throw, gboolean roll)
{
  DalTwin twin;

  dal_twin_init(&twin, pair);
  if (dal_twin_is_over(&twin))
    dal_pair_init(&twin.start, &pair->rules[0], &pair->rules[1]);
  dal_twin_throw(&twin, throw);
  dal_dice_view_set_rules(self->dice, &pair->rules[0]);
  dal_dice_view_set_throw(self->dice, throw, 0);
  dal_referee_set_twin(self->referee, &twin, roll);
}

static const char *describe_state(const DalTwin *twin, const DalVerdict *verdict, guint n_marked)
{
  if (dal_twin_is_over(twin))
    return _("The game is over on at least one board. The next throw starts a new one.");
  if (twin->state == DAL_TWIN_AGREED)
    return _("The turn ended alike on both boards. Throw again to go on.");
  if (twin->state == DAL_TWIN_PARTED && !twin->has_moved)
    return _("The boards have parted over this throw. Change it, or throw again.");
  if (twin->state == DAL_TWIN_PARTED)
    return _(
        "The boards have parted. Take the turn back, or throw to go on from the board that you played on.");
  if (twin->state == DAL_TWIN_AHEAD)
    return _("Finish the turn on the board that you played on.");
  if (n_marked > 0)
    return _(
        "The rules disagree about the moves marked with a diamond. Choose one below to see why.");
  if (twin->has_moved)
    return _("Finish the turn on either board.");
  if (verdict->disagrees)
    return _("The rules disagree about how this turn can end. Play it out to see how.");
  if (dal_variety_for(twin->start.rules->game)->n_differences == 0)
    return _("We have only one rule set for this game.");
  return _("Both sets allow the same moves here. Play one on either board, or change the throw.");
}

static void on_changed(DalMovesView *self)
{
  const DalTwin *twin = get_twin(self);
  const DalVerdict verdict = dal_pair_judge(&twin->start, twin->throw);
  const guint n_marked = dal_move_list_update(self->list, self->referee);
  const char *text = describe_state(twin, &verdict, n_marked);

  drop_search(self);
  if (g_strcmp0(text, dal_status_get_text(self->verdict)) != 0)
    dal_status_set_text(self->verdict, text);
  dal_rule_card_set_option(self->card, twin->start.rules,
                           twin->state >= DAL_TWIN_AGREED ? twin->option : verdict.option);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "moves.take-back", twin->has_moved);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "moves.find",
                                dal_variety_for(twin->start.rules->game)->n_differences > 0);
}

static void throw_next(DalMovesView *self, DalThrow throw, gboolean roll)
{
  DalTwin twin = *get_twin(self);

  dal_twin_carry_on(&twin);
  show(self, &twin.start, throw, roll);
}

static void on_dice_edited(DalMovesView *self)
{
  throw_next(self, dal_dice_view_get_throw(self->dice), FALSE);
}

static void throw_by_lot(GtkWidget *widget, const char *action, GVariant *parameter)
{
  DalMovesView *self = DAL_MOVES_VIEW(widget);
  throw_next(self, dal_parting_throw(get_rules(self)->game, dal_variants_new_seed(), 0), TRUE);
}

static void take_back(GtkWidget *widget, const char *action, GVariant *parameter)
{
  DalMovesView *self = DAL_MOVES_VIEW(widget);
  show(self, &get_twin(self)->start, get_twin(self)->throw, FALSE);
}

/* Falls back on the opening if these rules have no such position. */
static void show_written(DalMovesView *self, const char *text, DalThrow throw)
{
  const DalRules *rules = get_rules(self);
  DalPosition position;
  DalPair pair;

  dal_pair_init(&pair, &rules[0], &rules[1]);
  if (dal_notation_parse_position(&rules[0], text, &position, NULL))
    dal_pair_place(&pair, 0, &position);
  show(self, &pair, throw, FALSE);
}

static void show_opening(GtkWidget *widget, const char *action, GVariant *parameter)
{
  show_written(DAL_MOVES_VIEW(widget), "start", get_twin(DAL_MOVES_VIEW(widget))->throw);
}

/* Shows a position from under any rules of the game, on the board that it fits best. */
static gboolean adopt(DalMovesView *self, const DalRules *from, const DalPosition *position)
{
  const DalRules *rules = get_rules(self);
  DalPosition carried;
  DalPair pair;

  if (from->game != rules->game)
    return FALSE;

  const guint holes = from->game->count_holes(from);
  const guint board =
      rules->game->count_holes(&rules[0]) != holes && rules->game->count_holes(&rules[1]) == holes;
  dal_pair_init(&pair, &rules[0], &rules[1]);
  if (!dal_variety_correspond(from, position, &rules[board], &carried, NULL) ||
      !dal_pair_place(&pair, board, &carried))
    return FALSE;
  show(self, &pair, get_twin(self)->throw, FALSE);
  return TRUE;
}

static void borrow(GtkWidget *widget, const char *action, GVariant *place)
{
  DalMovesView *self = DAL_MOVES_VIEW(widget);
  DalPosition position;
  DalRules rules;

  if (!dal_shell_get_position(widget, g_variant_get_string(place, NULL), &rules, &position) ||
      position.phase != DAL_PHASE_THROW) {
    dal_shell_toast(widget, _("There is no position to compare there yet."));
    return;
  }
  if (rules.game != get_rules(self)->game)
    dal_matchup_set(dal_variants_view_get_matchup(self), 0, &rules);
  if (!adopt(self, &rules, &position))
    dal_shell_toast(widget, _("The other rules have no position like this one."));
}

static void run_search(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  g_task_return_boolean(task, dal_parting_search(search->rules, search->seed, search->avoid,
                                                 &search->stop, &search->finding));
}

static void on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
  const Search *search = data;
  DalMovesView *self = search->view;

  if (!self)
    return;
  self->search = NULL;
  if (g_task_propagate_boolean(G_TASK(result), NULL)) {
    self->last_found = search->finding.option;
    show(self, &search->finding.pair, search->finding.throw, FALSE);
  } else {
    dal_status_set_text(
        self->verdict,
        _("The search found no position in which these two sets allow different moves. The table shows whether they differ in other ways."));
  }
}

static void find(GtkWidget *widget, const char *action, GVariant *parameter)
{
  DalMovesView *self = DAL_MOVES_VIEW(widget);
  const DalRules *rules = get_rules(self);

  drop_search(self);
  self->search = g_new(Search, 1);
  *self->search =
      (Search){{rules[0], rules[1]}, dal_variants_new_seed(), self->last_found, .view = self};
  dal_status_set_text(self->verdict, _("Searching…"));

  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_searched, self->search);
  g_task_set_task_data(task, self->search, g_free);
  g_task_run_in_thread(task, run_search);
}

static void on_arrange_toggled(DalMovesView *self)
{
  const gboolean active = gtk_toggle_button_get_active(self->arrange);

  dal_arranger_set_active(self->arranger, active);
  if (active)
    throw_next(self, get_twin(self)->throw, FALSE);
}

static void attach(DalVariantsView *view, DalMatchup *matchup)
{
  dal_twin_boards_bind(DAL_MOVES_VIEW(view)->boards, matchup);
  dal_twin_boards_share_dice(DAL_MOVES_VIEW(view)->boards);
}

/* The position stays when a set is switched, which is the point of switching. */
static void reset(DalVariantsView *view, const DalRules rules[2])
{
  DalMovesView *self = DAL_MOVES_VIEW(view);
  const DalPair last = get_twin(self)->start;
  const guint kept = !dal_rules_equal(&last.rules[0], &rules[0]);

  self->last_found = DAL_NO_OPTION;
  if (adopt(self, &last.rules[kept], &last.positions[kept]))
    return;

  const DalVariety *variety = dal_variety_for(rules->game);
  DalThrow throw = {0};
  rules->game->notation->parse_throw(variety->first_throw, &throw, NULL);
  show_written(self, variety->first_position, throw);
}

static gboolean open_link(DalVariantsView *view, const DalLink *link, GError **error)
{
  DalMovesView *self = DAL_MOVES_VIEW(view);
  const char *position_text = dal_link_get(link, "position");
  const char *throw_text = dal_link_get(link, "throw");
  const guint board = g_strcmp0(dal_link_get(link, "on"), "right") == 0;
  DalPair pair = get_twin(self)->start;
  DalThrow throw = get_twin(self)->throw;
  DalPosition position;

  if (throw_text && !pair.rules->game->notation->parse_throw(throw_text, &throw, error))
    return FALSE;
  if (position_text) {
    if (!dal_notation_parse_position(&pair.rules[board], position_text, &position, error))
      return FALSE;
    if (!dal_pair_place(&pair, board, &position))
      return dal_fail(error, _("The other rules have no position like this one."));
    if (position.phase == DAL_PHASE_OVER || pair.positions[!board].phase == DAL_PHASE_OVER)
      return dal_fail(error, _("That would end the game, and leave nothing to compare."));
  }
  if (position_text || throw_text)
    show(self, &pair, throw, FALSE);
  if (dal_link_get(link, "find"))
    find(GTK_WIDGET(self), NULL, NULL);
  return TRUE;
}

char *dal_moves_view_link_to(const DalPair *pair, DalThrow throw)
{
  const DalNotation *notation = pair->rules->game->notation;
  const guint board = dal_pair_smaller_board(pair);
  g_autofree char *position =
      notation->format_position(&pair->rules[board], &pair->positions[board]);
  g_autofree char *dice = notation->format_throw(throw);

  return dal_link_build("variants", "position", position, "on", board == 1 ? "right" : NULL,
                        "throw", dice, NULL);
}

static char *build_link(DalVariantsView *view)
{
  const DalTwin *twin = get_twin(DAL_MOVES_VIEW(view));
  return dal_moves_view_link_to(&twin->start, twin->throw);
}

static gboolean get_position(DalVariantsView *view, DalRules *rules, DalPosition *position)
{
  const DalTwin *twin = get_twin(DAL_MOVES_VIEW(view));

  *rules = twin->start.rules[0];
  *position = twin->start.positions[0];
  return TRUE;
}

static void dal_moves_view_dispose(GObject *object)
{
  DalMovesView *self = DAL_MOVES_VIEW(object);

  drop_search(self);
  G_OBJECT_CLASS(dal_moves_view_parent_class)->dispose(object);
  g_clear_object(&self->arranger);
  g_clear_object(&self->referee);
}

static void dal_moves_view_class_init(DalMovesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  DalVariantsViewClass *view_class = DAL_VARIANTS_VIEW_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_moves_view_dispose;
  view_class->attach = attach;
  view_class->reset = reset;
  view_class->open = open_link;
  view_class->build_link = build_link;
  view_class->get_position = get_position;

  g_type_ensure(DAL_TYPE_TWIN_BOARDS);
  g_type_ensure(DAL_TYPE_DICE_VIEW);
  g_type_ensure(DAL_TYPE_STATUS);
  g_type_ensure(DAL_TYPE_MOVE_LIST);
  g_type_ensure(DAL_TYPE_RULE_CARD);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-moves-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DalMovesView, boards);
  gtk_widget_class_bind_template_child(widget_class, DalMovesView, dice);
  gtk_widget_class_bind_template_child(widget_class, DalMovesView, verdict);
  gtk_widget_class_bind_template_child(widget_class, DalMovesView, list);
  gtk_widget_class_bind_template_child(widget_class, DalMovesView, card);
  gtk_widget_class_bind_template_child(widget_class, DalMovesView, arrange);
  gtk_widget_class_bind_template_callback(widget_class, on_dice_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_arrange_toggled);
  gtk_widget_class_install_action(widget_class, "moves.throw", NULL, throw_by_lot);
  gtk_widget_class_install_action(widget_class, "moves.take-back", NULL, take_back);
  gtk_widget_class_install_action(widget_class, "moves.opening", NULL, show_opening);
  gtk_widget_class_install_action(widget_class, "moves.borrow", "s", borrow);
  gtk_widget_class_install_action(widget_class, "moves.find", NULL, find);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "moves.take-back",
                                      NULL);
}

static void dal_moves_view_init(DalMovesView *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->referee = dal_referee_new(self->boards);
  self->arranger = dal_arranger_new(self->boards, self->referee);
  g_signal_connect_swapped(self->referee, "changed", G_CALLBACK(on_changed), self);
}
