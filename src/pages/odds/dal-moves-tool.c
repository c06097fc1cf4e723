#include "pages/odds/dal-moves-tool.h"

#include "core/dal-csv.h"
#include "pages/odds/dal-move-row.h"
#include "pages/odds/dal-odds-job.h"
#include "scene/dal-odds-scene.h"
#include "widgets/dal-dice-view.h"

#include <glib/gi18n.h>
#include <math.h>

struct _DalMovesTool {
  DalOddsTool parent;
  GtkLabel *title;
  DalDiceView *dice;
  GtkBox *headings;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *slots; /* an empty item for each move, so that rows can be refilled in place */
  GtkWidget *play;
  GtkLabel *notes;

  GPtrArray *items; /* the list items that exist, not owned */
  GArray *moves;
  DalOddsJob *job;
  const DalGame *game; /* that `throw` belongs to */
  DalThrow throw;
  DalMoveOrder order;
  gboolean reversed;
};

G_DEFINE_FINAL_TYPE(DalMovesTool, dal_moves_tool, DAL_TYPE_ODDS_TOOL)

typedef struct {
  DalQuestion question;
  DalThrow throw;
  GArray *moves;
} Survey;

static const DalMoveOdds *get_move(DalMovesTool *self, guint index)
{
  return index < self->moves->len ? &g_array_index(self->moves, DalMoveOdds, index) : NULL;
}

static const DalMoveOdds *get_selected(DalMovesTool *self)
{
  return get_move(self, gtk_single_selection_get_selected(self->selection));
}

static void preview_move(DalMovesTool *self, const DalMoveOdds *move)
{
  if (!move) {
    dal_odds_tool_preview(self, NULL);
    return;
  }

  const DalQuestion *question = dal_odds_tool_get_question(self);
  const DalRules *rules = &question->rules;
  g_autofree char *name =
      dal_story_typeset_turn(rules, &question->position, self->throw, &move->turn);
  g_autofree char *risk =
      dal_question_format_chance(move->risk, dal_dice_count_outcomes(&rules->game->dice));
  /* Translators: %s is a chance, such as “10 of 16 · 62.5%”. */
  g_autofree char *answer = g_strdup_printf(_("Risk: %s"), risk);
  g_autofree char *remark = dal_move_row_describe(question, self->throw, move);
  DalPreview preview = {.heading = name, .remark = remark};

  preview.answer = dal_move_row_has_column(rules->game, DAL_MOVES_BY_RISK) ? answer : "";
  dal_odds_scene_init_turn(&preview.scene, question, self->throw, &move->turn);
  dal_odds_tool_preview(self, &preview);
}

static void on_selection_changed(DalMovesTool *self)
{
  gtk_widget_set_sensitive(self->play, get_selected(self) != NULL);
  preview_move(self, get_selected(self));
}

static void on_row_pointed(GtkEventController *motion, double x, double y, DalMovesTool *self)
{
  GtkListItem *item = g_object_get_data(G_OBJECT(motion), "item");
  preview_move(self, get_move(self, gtk_list_item_get_position(item)));
}

static void on_bind(DalMovesTool *self, GtkListItem *item)
{
  const DalMoveOdds *move = get_move(self, gtk_list_item_get_position(item));
  if (move)
    dal_move_row_show(DAL_MOVE_ROW(gtk_list_item_get_child(item)), dal_odds_tool_get_question(self),
                      self->throw, move);
}

static void on_setup(DalMovesTool *self, GtkListItem *item)
{
  GtkWidget *row = dal_move_row_new();
  GtkEventController *motion = gtk_event_controller_motion_new();

  g_object_set_data(G_OBJECT(motion), "item", item);
  g_signal_connect(motion, "enter", G_CALLBACK(on_row_pointed), self);
  gtk_widget_add_controller(row, motion);
  gtk_list_item_set_child(item, row);
  g_ptr_array_add(self->items, item);
}

static void on_teardown(DalMovesTool *self, GtkListItem *item)
{
  g_ptr_array_remove_fast(self->items, item);
}

static void show_headings(DalMovesTool *self)
{
  guint column = 0;

  for (GtkWidget *heading = gtk_widget_get_first_child(GTK_WIDGET(self->headings)); heading;
       heading = gtk_widget_get_next_sibling(heading), column++) {
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(heading), column == self->order);
    gtk_widget_set_visible(heading, dal_move_row_has_column(self->game, column));
  }
}

static void add_note(GString *markup, const char *term, const char *meaning)
{
  g_autofree char *line = term ? g_markup_printf_escaped("<b>%s</b> %s", term, meaning)
                               : g_markup_escape_text(meaning, -1);

  g_string_append_printf(markup, "%s%s", markup->len > 0 ? "\n" : "", line);
}

static void show_notes(DalMovesTool *self)
{
  const DalMoveOdds *first = get_move(self, 0);
  g_autoptr(GString) notes = g_string_new(NULL);

  if (dal_move_row_has_column(self->game, DAL_MOVES_BY_RISK)) {
    add_note(notes, C_("odds key", "Risk:"),
             _("the enemy’s throws that can capture after the move."));
    if (first && !isnan(first->whole_risk))
      add_note(notes, NULL, _("In brackets: the risk over its whole turn, with extra throws."));
    add_note(notes, C_("odds key", "Pieces lost:"),
             _("how many the enemy can then take, on average."));
  }
  if (dal_move_row_has_column(self->game, DAL_MOVES_BY_WIN))
    add_note(notes, C_("odds key", "Chance to win:"), _("the computer’s estimate."));
  if (dal_move_row_has_column(self->game, DAL_MOVES_BY_GAIN)) {
    add_note(notes, C_("odds key", "Gain:"),
             _("how many holes the move brings the piece forward."));
    add_note(notes, C_("odds key", "Stuck:"),
             _("the side’s own next throws that allow no move, as the pieces then stand."));
  }
  if (first && dal_odds_kit_captures(dal_odds_kit_for(self->game))) {
    add_note(notes, NULL, _("In a move, × marks a capture."));
    if (dal_move_throws_again(&dal_odds_tool_get_question(self)->position, first))
      add_note(notes, NULL, _("This throw earns another, so the pieces may move again first."));
  }
  gtk_label_set_markup(self->notes, notes->str);
}

static void resize_slots(DalMovesTool *self)
{
  const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->slots));
  const guint kept = MIN(count, self->moves->len);
  g_autofree const char **added = g_new0(const char *, self->moves->len - kept + 1);

  for (guint i = kept; i < self->moves->len; i++)
    added[i - kept] = "";
  gtk_string_list_splice(self->slots, kept, count - kept, added);
}

/* The selection follows its move, wherever that ends up. */
static void show_moves(DalMovesTool *self, GArray *moves)
{
  const DalPosition wanted =
      get_selected(self) ? get_selected(self)->turn.result : (DalPosition){0};
  guint selected = GTK_INVALID_LIST_POSITION;

  g_array_unref(self->moves);
  self->moves = moves;
  dal_moves_sort(moves, self->order, self->reversed);
  for (guint i = 0; i < moves->len; i++)
    if (dal_position_equal(&get_move(self, i)->turn.result, &wanted))
      selected = i;

  resize_slots(self);
  for (guint i = 0; i < self->items->len; i++)
    on_bind(self, self->items->pdata[i]);
  gtk_single_selection_set_selected(self->selection, selected);
  show_headings(self);
  show_notes(self);
  if (get_selected(self))
    on_selection_changed(self);
}

static void free_survey(gpointer data)
{
  g_autofree Survey *survey = data;
  g_clear_pointer(&survey->moves, g_array_unref);
}

static void deepen(gpointer data, const int *stop)
{
  Survey *survey = data;
  dal_moves_deepen(&survey->question.rules, &survey->question.position, survey->moves, stop);
}

static void on_deepened(gpointer owner, gpointer data)
{
  show_moves(owner, g_steal_pointer(&((Survey *)data)->moves));
}

static void list_moves(gpointer data, const int *stop)
{
  Survey *survey = data;
  survey->moves =
      dal_moves_list(&survey->question.rules, &survey->question.position, survey->throw, stop);
}

static void on_listed(gpointer owner, gpointer data)
{
  static const DalOddsJobType deepening = {deepen, on_deepened, free_survey};
  DalMovesTool *self = owner;
  Survey *survey = data;

  show_moves(self, g_array_copy(survey->moves));
  dal_odds_job_start(&self->job, &deepening, FALSE, self, g_memdup2(survey, sizeof *survey));
  survey->moves = NULL;
}

static guint find_richest_outcome(const DalQuestion *question)
{
  const DalGame *game = question->rules.game;
  guint richest = 0;
  guint most = 0;

  for (guint i = 0;
       question->position.phase == DAL_PHASE_THROW && i < dal_dice_count_outcomes(&game->dice);
       i++) {
    g_auto(DalTurnList) list;
    dal_turn_list_init(&list);
    game->list_turns(&question->rules, &question->position,
                     dal_game_settle_throw(&question->rules, &question->position,
                                           dal_dice_outcome(&game->dice, i)),
                     &list);
    if (list.count > most) {
      most = list.count;
      richest = i;
    }
  }
  return richest;
}

/* The most telling start is a throw that hits, or else in a race the one that leaves most to
 * choose. */
static void adopt_game(DalMovesTool *self)
{
  const DalGame *game = dal_odds_tool_get_question(self)->rules.game;
  if (self->game == game)
    return;

  const guint64 hits = dal_explorer_get_outcomes(dal_odds_tool_get_explorer(self));
  self->game = game;
  if (dal_move_row_has_column(game, DAL_MOVES_BY_GAIN) &&
      !(hits && dal_odds_tool_get_question(self)->topic->welcome))
    self->throw =
        dal_dice_outcome(&game->dice, find_richest_outcome(dal_odds_tool_get_question(self)));
  else
    self->throw = dal_dice_outcome(&game->dice, hits ? __builtin_ctzll(hits) : 1);
  self->order = dal_move_row_has_column(game, DAL_MOVES_BY_CAPTURES) ? DAL_MOVES_BY_CAPTURES
                                                                     : DAL_MOVES_BY_GAIN;
  self->reversed = FALSE;
}

static void refresh(DalOddsTool *tool)
{
  static const DalOddsJobType listing = {list_moves, on_listed, free_survey};
  DalMovesTool *self = DAL_MOVES_TOOL(tool);
  const DalQuestion *question = dal_odds_tool_get_question(tool);
  const gboolean quick = dal_question_kit(question)->find_threat != NULL;

  adopt_game(self);
  self->throw = dal_game_settle_throw(&question->rules, &question->position, self->throw);
  /* Translators: a heading over the dice; %s is a side, such as “Dark”. */
  g_autofree char *title =
      g_strdup_printf(_("If %s throws…"), _(self->game->words->sides[question->position.side]));
  gtk_label_set_text(self->title, title);
  dal_dice_view_set_rules(self->dice, &question->rules);
  dal_dice_view_set_throw(self->dice, self->throw, 0);

  /* The old moves must never be drawn on the new position. */
  g_array_set_size(self->moves, 0);
  gtk_single_selection_set_selected(self->selection, GTK_INVALID_LIST_POSITION);
  if (!quick)
    show_moves(self, g_array_ref(self->moves));

  const Survey survey = {*question, self->throw};
  dal_odds_job_start(&self->job, &listing, quick, self, g_memdup2(&survey, sizeof survey));
}

static void rest(DalOddsTool *tool)
{
  DalMovesTool *self = DAL_MOVES_TOOL(tool);

  dal_odds_job_cancel(&self->job);
  g_array_set_size(self->moves, 0);
}

static void on_dice_edited(DalMovesTool *self)
{
  dal_moves_tool_set_throw(self, dal_dice_view_get_throw(self->dice));
}

static void on_heading_clicked(DalMovesTool *self, GtkWidget *heading)
{
  DalMoveOrder order = 0;

  while ((heading = gtk_widget_get_prev_sibling(heading)))
    order++;
  self->reversed = order == self->order && !self->reversed;
  self->order = order;
  show_moves(self, g_array_ref(self->moves));
}

static void on_activate(DalMovesTool *self, guint index)
{
  if (!get_move(self, index))
    return;

  const DalTurn turn = get_move(self, index)->turn;
  if (gtk_widget_has_focus(self->play))
    gtk_widget_child_focus(GTK_WIDGET(self->dice), GTK_DIR_TAB_FORWARD);
  dal_explorer_play(dal_odds_tool_get_explorer(self), self->throw, &turn);
}

static void on_play_clicked(DalMovesTool *self)
{
  on_activate(self, gtk_single_selection_get_selected(self->selection));
}

static char *name_move(DalMovesTool *self, guint index)
{
  const DalQuestion *question = dal_odds_tool_get_question(self);
  return dal_story_name_turn(&question->rules, &question->position, self->throw,
                             &get_move(self, index)->turn);
}

/* The first few, as they are sorted. */
static DalChart *make_chart(DalOddsTool *tool)
{
  DalMovesTool *self = DAL_MOVES_TOOL(tool);
  DalChart *chart = dal_chart_new(_("Moves compared"), C_("odds column", "Move"), NULL);
  const gboolean has_risk = dal_move_row_has_column(self->game, DAL_MOVES_BY_RISK);
  const double n_outcomes = dal_dice_count_outcomes(&self->game->dice);
  DalSeries *win =
      dal_move_row_has_column(self->game, DAL_MOVES_BY_WIN)
          ? dal_chart_add_series(chart, DAL_SERIES_BARS, _("Estimated chance of winning"))
          : NULL;
  DalSeries *risk = dal_chart_add_series(
      chart, DAL_SERIES_BARS, has_risk ? C_("odds column", "Risk") : C_("odds column", "Stuck"));

  chart->y.percent = chart->show_values = TRUE;
  for (guint i = 0; i < MIN(self->moves->len, 5); i++) {
    g_autofree char *name = name_move(self, i);
    dal_chart_name_column(chart, i, name);
    if (win)
      dal_series_add(win, i, get_move(self, i)->win);
    dal_series_add(risk, i,
                   (has_risk ? get_move(self, i)->risk : get_move(self, i)->stuck) / n_outcomes);
  }
  return chart;
}

static GString *make_race_table(DalMovesTool *self)
{
  const double n_outcomes = dal_dice_count_outcomes(&self->game->dice);
  GString *csv = dal_csv_new();

  dal_csv_add_row(csv, C_("odds column", "Move"), C_("odds column", "Gain"),
                  C_("odds column", "Stuck"), NULL);
  for (guint i = 0; i < self->moves->len; i++) {
    g_autofree char *name = name_move(self, i);
    dal_csv_add_text(csv, name);
    dal_csv_add_number(csv, get_move(self, i)->gain);
    dal_csv_add_number(csv, get_move(self, i)->stuck / n_outcomes);
    dal_csv_end_row(csv);
  }
  return csv;
}

static GString *make_table(DalOddsTool *tool)
{
  DalMovesTool *self = DAL_MOVES_TOOL(tool);
  if (dal_move_row_has_column(self->game, DAL_MOVES_BY_GAIN))
    return make_race_table(self);

  const double n_outcomes = dal_dice_count_outcomes(&self->game->dice);
  GString *csv = dal_csv_new();

  dal_csv_add_row(csv, C_("odds column", "Move"), C_("odds column", "Takes"),
                  _("Risk on the next throw"), _("Risk over the whole turn"), _("Expected loss"),
                  _("Estimated chance of winning"), NULL);
  for (guint i = 0; i < self->moves->len; i++) {
    const DalMoveOdds *move = get_move(self, i);
    g_autofree char *name = name_move(self, i);
    dal_csv_add_text(csv, name);
    dal_csv_add_number(csv, move->turn.n_captured);
    dal_csv_add_number(csv, move->risk / n_outcomes);
    dal_csv_add_number(csv, move->whole_risk);
    dal_csv_add_number(csv, move->loss);
    dal_csv_add_number(csv, move->win);
    dal_csv_end_row(csv);
  }
  return csv;
}

static void dal_moves_tool_finalize(GObject *object)
{
  DalMovesTool *self = DAL_MOVES_TOOL(object);

  g_array_unref(self->moves);
  g_ptr_array_unref(self->items);
  G_OBJECT_CLASS(dal_moves_tool_parent_class)->finalize(object);
}

static void dal_moves_tool_class_init(DalMovesToolClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DalOddsToolClass *tool_class = DAL_ODDS_TOOL_CLASS(class);

  G_OBJECT_CLASS(class)->finalize = dal_moves_tool_finalize;
  tool_class->refresh = refresh;
  tool_class->rest = rest;
  tool_class->make_chart = make_chart;
  tool_class->make_table = make_table;
  g_type_ensure(DAL_TYPE_DICE_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/odds/dal-moves-tool.ui");
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, title);
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, dice);
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, headings);
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, list);
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, selection);
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, slots);
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, play);
  gtk_widget_class_bind_template_child(widget_class, DalMovesTool, notes);
  gtk_widget_class_bind_template_callback(widget_class, on_dice_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_heading_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_activate);
  gtk_widget_class_bind_template_callback(widget_class, on_play_clicked);
}

static void dal_moves_tool_init(DalMovesTool *self)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
  GtkEventController *motion = gtk_event_controller_motion_new();

  self->items = g_ptr_array_new();
  self->moves = g_array_new(FALSE, FALSE, sizeof(DalMoveOdds));
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  g_signal_connect_swapped(factory, "teardown", G_CALLBACK(on_teardown), self);
  gtk_list_view_set_factory(self->list, factory);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_selection_changed), self);
  gtk_widget_add_controller(GTK_WIDGET(self->list), motion);
}

void dal_moves_tool_set_throw(DalMovesTool *self, DalThrow throw)
{
  adopt_game(self);
  self->throw = throw;
  dal_odds_tool_preview(self, NULL);
  dal_odds_tool_refresh(self);
}

DalThrow dal_moves_tool_get_throw(DalMovesTool *self)
{
  adopt_game(self);
  return self->throw;
}
