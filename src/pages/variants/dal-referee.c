#include "pages/variants/dal-referee.h"

#include <glib/gi18n.h>

enum {
  /* More paths than this at once would hide each other. */
  MAX_PATHS_SHOWN = 3
};

struct _DalReferee {
  GObject parent;
  DalTwinBoards *boards;
  DalTwin twin;
  DalPair shown;
  GArray *moves[2];
  gboolean is_active;
  /* The boards are being set. The pointer and the focus cross holes and buttons that are about to
   * go, and that may belong to another game. */
  gboolean is_showing;

  /* The move that is being explained: the one pointed at, or the one that was played. */
  gboolean has_case;
  guint case_board;
  DalPairMove case_move;
};

G_DEFINE_FINAL_TYPE(DalReferee, dal_referee, G_TYPE_OBJECT)

static guint changed_signal;
static guint idle_signal;

static const DalPairMove *get_move(const DalReferee *self, guint board, guint index)
{
  return &g_array_index(self->moves[board], DalPairMove, index);
}

static guint count_differing(const DalReferee *self, guint board)
{
  guint count = 0;
  for (guint i = 0; i < self->moves[board]->len; i++)
    count += dal_pair_move_differs(get_move(self, board, i));
  return count;
}

static void add_path(const DalReferee *self, guint board, const DalPairMove *move, DalScene *scene)
{
  const DalRules *rules = &self->shown.rules[board];
  DalPosition position = self->shown.positions[board];
  DalEvents events = {0};

  for (guint i = 0; i < move->way.n_steps; i++)
    rules->game->apply(rules, &position, move->way.steps[i], &events);
  dal_scene_add_events(scene, DAL_PATH_ONLY_HERE, &events);
}

static gboolean is_blocked(const DalReferee *self, guint board)
{
  return self->has_case && self->case_board != board &&
         self->case_move.status == DAL_MOVE_ONLY_HERE;
}

static void on_decorate(DalReferee *self, DalScene *scene, DalTable *table)
{
  const guint board = dal_twin_boards_find(self->boards, table);
  const DalPairMove *move = &self->case_move;

  /* The lists beside the boards name moves by their holes. */
  scene->show_numbers = TRUE;
  if (!self->moves[board] || !dal_rules_equal(&scene->rules, &self->shown.rules[board]) ||
      !dal_position_equal(dal_table_get_shown_position(table), &self->shown.positions[board]))
    return;
  if (is_blocked(self, board) && move->other_from != DAL_NO_HOLE) {
    if (move->other_to != DAL_NO_HOLE)
      dal_scene_add_way(scene, DAL_PATH_REFUSED, self->twin.start.positions[board].side,
                        move->other_from, move->other_to);
    dal_scene_mark(scene, DAL_MARK_BLOCKED, dal_hole_set(move->refusal.hole));
  }
  if (self->has_case && self->case_board == board && self->twin.state == DAL_TWIN_MOVING)
    add_path(self, board, move, scene);

  const gboolean show_paths = !self->has_case && count_differing(self, board) <= MAX_PATHS_SHOWN &&
                              dal_table_get_selected(table) == DAL_NO_HOLE;
  for (guint i = 0; i < self->moves[board]->len; i++) {
    if (!dal_pair_move_differs(get_move(self, board, i)))
      continue;
    dal_scene_mark(scene, DAL_MARK_ONLY_HERE, dal_hole_set(get_move(self, board, i)->to));
    if (show_paths)
      add_path(self, board, get_move(self, board, i), scene);
  }
}

static char *describe_choices(const DalReferee *self, guint board)
{
  const DalVerdict verdict = dal_pair_judge(&self->twin.start, self->twin.throw);
  const guint turns = verdict.turns[board];
  const guint only = verdict.only[board];

  if (turns == 0)
    return dal_game_describe_events(&self->shown.rules[board], &self->twin.events[board]);

  g_autofree char *all = g_strdup_printf(
      ngettext("The throw can be played in %u way.", "The throw can be played in %u ways.", turns),
      turns);
  /* Translators: follows “The throw can be played in %u ways.” */
  g_autofree char *some = g_strdup_printf(
      ngettext("%u of them is possible only here.", "%u of them are possible only here.", only),
      only);
  /* Translators: follows “The throw can be played in %u ways.” */
  const char *each = ngettext("It is possible only here.", "They are possible only here.", turns);
  const char *here = only == turns ? each : some;

  return g_strjoin("\n", all, only > 0 ? here : NULL, NULL);
}

static char *describe_board(const DalReferee *self, guint board)
{
  const DalTwin *twin = &self->twin;
  const DalRules *rules = &self->shown.rules[board];
  const DalSide side = twin->now.positions[board].side;

  if (is_blocked(self, board) ||
      (self->has_case && self->case_board != board && twin->state == DAL_TWIN_MOVING))
    return dal_pair_move_explain(&self->shown, !board, &self->case_move);
  if (twin->state == DAL_TWIN_READY && twin->now.positions[board].phase == DAL_PHASE_THROW)
    /* Translators: %s is a side, such as “Dark” or “The hounds”. */
    return g_strdup_printf(_("Next to throw: %s."), _(rules->game->words->sides[side]));
  if (twin->state == DAL_TWIN_MOVING && !twin->has_moved)
    return describe_choices(self, board);
  if (twin->state == DAL_TWIN_AHEAD && twin->leader != board)
    return g_strdup(_("This board waits to see how the turn ends."));

  if (twin->state == DAL_TWIN_PARTED && twin->option != DAL_NO_OPTION &&
      twin->now.positions[board].phase != DAL_PHASE_OVER)
    return dal_variety_describe_option(rules, twin->option);
  return dal_reel_describe_outcome(rules, &twin->events[board], &twin->now.positions[board]);
}

static void comment(DalReferee *self)
{
  for (guint board = 0; board < 2; board++) {
    g_autofree char *text = describe_board(self, board);
    dal_board_panel_say(dal_twin_boards_get_panel(self->boards, board),
                        is_blocked(self, board) ? DAL_TONE_BAD : DAL_TONE_PLAIN, text);
    dal_table_refresh(dal_twin_boards_get_table(self->boards, board));
  }
}

static void allow_moves(DalReferee *self)
{
  /* A board with a lost throw stays active, so that touching a piece tells why it cannot move. */
  for (guint board = 0; board < 2; board++)
    dal_table_set_active(dal_twin_boards_get_table(self->boards, board),
                         self->is_active && (self->twin.state == DAL_TWIN_MOVING ||
                                             dal_twin_can_move(&self->twin, board)));
}

static void show_board(DalReferee *self, guint board, gboolean animate)
{
  DalBoardPanel *panel = dal_twin_boards_get_panel(self->boards, board);
  const DalPosition *position = &self->shown.positions[board];
  const DalEvents *events = &self->twin.events[board];

  if (animate && dal_events_find(events, DAL_EVENT_LEFT))
    dal_table_play_step(dal_board_panel_get_table(panel), position, events);
  else
    dal_board_panel_show(panel, &self->shown.rules[board], position);
  dal_board_panel_set_start(panel, &self->twin.start.positions[board]);

  if (self->twin.state == DAL_TWIN_READY)
    dal_dice_view_clear(dal_board_panel_get_dice(panel));
  else
    dal_dice_view_set_throw(dal_board_panel_get_dice(panel), self->twin.throw,
                            position->phase == DAL_PHASE_MOVE ? (guint8)~position->unused : 0);
}

static void show(DalReferee *self, gboolean animate)
{
  self->is_showing = TRUE;
  self->shown = dal_twin_get_shown(&self->twin);
  for (guint board = 0; board < 2; board++) {
    g_clear_pointer(&self->moves[board], g_array_unref);
    self->moves[board] = self->twin.state == DAL_TWIN_MOVING
                             ? dal_pair_list_moves(&self->shown, board)
                             : g_array_new(FALSE, FALSE, sizeof(DalPairMove));
  }
  for (guint board = 0; board < 2; board++)
    show_board(self, board, animate);
  allow_moves(self);
  comment(self);
  g_signal_emit(self, changed_signal, 0);
  self->is_showing = FALSE;
}

/* Takes up the move that begins with this step, if it is one that the other board forbids. */
static void take_up_case(DalReferee *self, guint board, const DalStep *step)
{
  self->has_case = FALSE;
  for (guint i = 0; i < self->moves[board]->len && !self->has_case; i++) {
    const DalPairMove *move = get_move(self, board, i);
    self->has_case = move->status == DAL_MOVE_ONLY_HERE && move->way.n_steps == 1 &&
                     memcmp(&move->way.steps[0], step, sizeof *step) == 0;
    self->case_board = board;
    self->case_move = *move;
  }
}

static void on_step_chosen(DalReferee *self, const DalStep *step, DalTable *table)
{
  const guint board = dal_twin_boards_find(self->boards, table);

  if (!dal_twin_can_move(&self->twin, board))
    return;
  if (self->twin.state == DAL_TWIN_MOVING)
    take_up_case(self, board, step);
  dal_twin_step(&self->twin, board, *step);
  /* The other board may have got there by another way. */
  if (self->twin.state == DAL_TWIN_AGREED ||
      dal_events_find(&self->twin.events[!board], DAL_EVENT_LEFT))
    self->has_case = FALSE;
  show(self, TRUE);
}

static void on_refused(DalReferee *self, const DalRefusal *refusal, guint from, guint to,
                       DalTable *table)
{
  const guint board = dal_twin_boards_find(self->boards, table);
  dal_board_panel_say(dal_twin_boards_get_panel(self->boards, board), DAL_TONE_BAD,
                      _(refusal->reason->sentence));
}

static void on_hole_pointed(DalReferee *self, guint hole, DalBoard *widget)
{
  const guint board = widget == dal_table_get_board(dal_twin_boards_get_table(self->boards, 1));
  const DalHole selected = dal_table_get_selected(dal_twin_boards_get_table(self->boards, board));
  const DalPairMove *best = NULL;
  guint best_fit = 0;

  for (guint i = 0; self->moves[board] && i < self->moves[board]->len; i++) {
    const DalPairMove *move = get_move(self, board, i);
    const guint fit = move->to == hole ? 2 + (move->from == selected) : move->from == hole;
    if (dal_pair_move_differs(move) && fit > best_fit) {
      best = move;
      best_fit = fit;
    }
  }
  dal_referee_point(self, board, best);
}

static void on_done(DalReferee *self)
{
  if (!dal_twin_boards_are_busy(self->boards))
    g_signal_emit(self, idle_signal, 0);
}

static void dal_referee_finalize(GObject *object)
{
  for (guint board = 0; board < 2; board++)
    g_clear_pointer(&DAL_REFEREE(object)->moves[board], g_array_unref);
  G_OBJECT_CLASS(dal_referee_parent_class)->finalize(object);
}

static void dal_referee_class_init(DalRefereeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = dal_referee_finalize;
  changed_signal = g_signal_new("changed", DAL_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  idle_signal = g_signal_new("idle", DAL_TYPE_REFEREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
}

static void dal_referee_init(DalReferee *self)
{
  self->is_active = TRUE;
}

DalReferee *dal_referee_new(DalTwinBoards *boards)
{
  DalReferee *self = g_object_new(DAL_TYPE_REFEREE, NULL);
  const GConnectFlags swapped = G_CONNECT_SWAPPED;

  self->boards = boards;
  for (guint board = 0; board < 2; board++) {
    DalTable *table = dal_twin_boards_get_table(boards, board);
    g_signal_connect_object(table, "decorate", G_CALLBACK(on_decorate), self, swapped);
    g_signal_connect_object(table, "step-chosen", G_CALLBACK(on_step_chosen), self, swapped);
    g_signal_connect_object(table, "refused", G_CALLBACK(on_refused), self, swapped);
    g_signal_connect_object(table, "done", G_CALLBACK(on_done), self, swapped);
    g_signal_connect_object(dal_table_get_board(table), "hole-pointed", G_CALLBACK(on_hole_pointed),
                            self, swapped);
  }
  return self;
}

const DalTwin *dal_referee_get_twin(DalReferee *self)
{
  return &self->twin;
}

void dal_referee_set_twin(DalReferee *self, const DalTwin *twin, gboolean roll)
{
  self->twin = *twin;
  self->has_case = FALSE;
  show(self, FALSE);
  for (guint board = 0; board < 2 && roll && twin->state != DAL_TWIN_READY; board++)
    dal_dice_view_roll(dal_board_panel_get_dice(dal_twin_boards_get_panel(self->boards, board)),
                       twin->throw, 0);
}

void dal_referee_play(DalReferee *self, const DalTwinTurn *choice)
{
  dal_twin_play(&self->twin, choice);
  self->has_case = FALSE;
  show(self, TRUE);
}

void dal_referee_set_active(DalReferee *self, gboolean active)
{
  self->is_active = active;
  allow_moves(self);
}

const GArray *dal_referee_get_moves(DalReferee *self, guint board)
{
  return self->moves[board];
}

void dal_referee_point(DalReferee *self, guint board, const DalPairMove *move)
{
  if (self->is_showing || self->twin.state != DAL_TWIN_MOVING || (!move && !self->has_case))
    return;
  self->has_case = move != NULL;
  self->case_board = board;
  if (move)
    self->case_move = *move;
  comment(self);
}
