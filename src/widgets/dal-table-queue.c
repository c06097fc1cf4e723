/* The throws, steps and rests that a table has been given to show, one after the other. */
#include "widgets/dal-table-private.h"

enum {
  LOST_THROW_MILLISECONDS = 600
};

typedef enum {
  CUE_THROW,
  CUE_STEP,
  CUE_PAUSE,
} CueType;

typedef struct {
  CueType type;
  gboolean is_started;
  DalThrow throw;
  DalPosition after;
  DalEvents events;
  guint milliseconds;
} Cue;

static void advance(DalTable *self);

static guint find_spent(const DalPosition *position)
{
  return position->phase == DAL_PHASE_MOVE ? ~(guint)position->unused : ~0U;
}

/* The dice that are not set aside. */
static guint find_loose(const DalGame *game, DalThrow throw)
{
  guint loose = 0;

  for (guint die = 0; die < game->dice.count; die++)
    if (throw.dice[die] != game->aside_face)
      loose |= 1U << die;
  return loose;
}

static gboolean on_wait_over(gpointer data)
{
  DAL_TABLE(data)->wait_id = 0;
  advance(data);
  return G_SOURCE_REMOVE;
}

static void start_step(DalTable *self, const Cue *cue)
{
  const DalRules rules = self->mover.rules;
  DalScene scene;

  if (dal_events_find(&self->last_move, DAL_EVENT_TURN_ENDED))
    self->last_move.count = 0;
  for (guint i = 0; i < cue->events.count && self->last_move.count < DAL_MAX_EVENTS; i++)
    self->last_move.events[self->last_move.count++] = cue->events.events[i];
  dal_mover_init(&self->mover, &rules, &cue->after);
  dal_dice_view_set_spent(self->dice, find_spent(&cue->after));
  dal_table_build_scene(self, &scene);
  dal_board_animate(self->board, &scene, &cue->events);
}

static void start(DalTable *self, Cue *cue)
{
  cue->is_started = TRUE;
  if (cue->type == CUE_STEP) {
    start_step(self, cue);
  } else if (cue->type == CUE_THROW) {
    const guint aside = dal_game_count_aside(&self->mover.rules, &self->mover.position);
    dal_dice_view_roll(self->dice, cue->throw, (1U << aside) - 1);
  } else {
    self->wait_id = g_timeout_add((guint)(cue->milliseconds / self->speed), on_wait_over, self);
  }
}

/* Ends the first cue. Returns FALSE if the owner answered by setting another position. */
static gboolean complete(DalTable *self)
{
  const DalRules rules = self->mover.rules;
  const guint n_resets = self->n_resets;
  /* It stays in the queue while the owner hears of it, so that new cues line up behind it. */
  const Cue cue = *(Cue *)g_queue_peek_head(&self->cues);

  if (cue.type == CUE_THROW) {
    dal_mover_init(&self->mover, &rules, &cue.after);
    if (dal_game_count_aside(&rules, &cue.after) > 0)
      dal_dice_view_set_spent(self->dice, find_loose(rules.game, cue.throw));
    dal_table_refresh(self);
  }
  *(Cue *)g_queue_peek_head(&self->cues) = (Cue){.type = CUE_PAUSE, .is_started = TRUE};
  if (cue.type != CUE_PAUSE)
    g_signal_emit_by_name(self, "played", &cue.events);
  if (n_resets != self->n_resets)
    return FALSE;
  g_free(g_queue_pop_head(&self->cues));
  return TRUE;
}

static void come_to_rest(DalTable *self)
{
  self->n_resets++;
  dal_table_refresh(self);
  g_signal_emit_by_name(self, "done");
}

static void advance(DalTable *self)
{
  g_autoptr(DalTable) held = g_object_ref(self);

  if (!dal_table_is_busy(held) || !complete(held))
    return;
  if (dal_table_is_busy(held))
    start(held, g_queue_peek_head(&held->cues));
  else
    come_to_rest(held);
}

static void stop_showing(DalTable *self)
{
  g_clear_handle_id(&self->wait_id, g_source_remove);
  dal_board_set_scene(self->board, dal_board_get_scene(self->board));
  if (dal_dice_view_is_rolling(self->dice))
    dal_dice_view_set_throw(self->dice, dal_dice_view_get_throw(self->dice), 0);
}

void dal_table_finish(DalTable *self)
{
  g_autoptr(DalTable) held = g_object_ref(self);

  if (!dal_table_is_busy(held))
    return;
  while (dal_table_is_busy(held)) {
    Cue *cue = g_queue_peek_head(&held->cues);
    if (!cue->is_started)
      start(held, cue);
    stop_showing(held);
    if (!complete(held))
      return;
  }
  come_to_rest(held);
}

static void add(DalTable *self, const Cue *cue)
{
  const gboolean was_busy = dal_table_is_busy(self);

  dal_table_input_close_chooser(self);
  g_queue_push_tail(&self->cues, g_memdup2(cue, sizeof *cue));
  if (was_busy)
    return;
  self->mover.selected = DAL_NO_HOLE;
  dal_table_refresh(self);
  start(self, g_queue_peek_head(&self->cues));
}

void dal_table_play_throw(DalTable *self, DalThrow throw, const DalPosition *after,
                          const DalEvents *events)
{
  Cue cue = {.type = CUE_THROW, .throw = throw, .after = *after};

  cue.throw = after->phase == DAL_PHASE_MOVE
                  ? after->throw
                  : dal_game_settle_throw(&self->mover.rules, &self->position, throw);
  if (events)
    cue.events = *events;
  self->position = *after;
  add(self, &cue);
  if (after->phase != DAL_PHASE_MOVE)
    dal_table_play_pause(self, LOST_THROW_MILLISECONDS);
}

void dal_table_play_step(DalTable *self, const DalPosition *after, const DalEvents *events)
{
  Cue cue = {.type = CUE_STEP, .after = *after};

  if (events)
    cue.events = *events;
  self->position = *after;
  add(self, &cue);
}

void dal_table_play_turn(DalTable *self, DalThrow throw, const DalTurn *turn)
{
  const DalRules rules = self->mover.rules;
  DalPosition position = self->position;
  DalEvents events = {0};

  if (position.phase == DAL_PHASE_THROW) {
    rules.game->begin_turn(&rules, &position, throw, &events);
    dal_table_play_throw(self, throw, &position, &events);
  }
  for (guint i = 0; i < turn->n_steps && position.phase == DAL_PHASE_MOVE; i++) {
    events.count = 0;
    rules.game->apply(&rules, &position, turn->steps[i], &events);
    dal_table_play_step(self, &position, &events);
  }
}

void dal_table_play_pause(DalTable *self, guint milliseconds)
{
  add(self, &(Cue){.type = CUE_PAUSE, .milliseconds = milliseconds});
}

gboolean dal_table_is_busy(DalTable *self)
{
  return !g_queue_is_empty(&self->cues);
}

/* The owner may also animate the board or roll the dice by itself. */
static void on_part_done(GtkWidget *part, DalTable *self)
{
  const Cue *cue = g_queue_peek_head(&self->cues);
  if (cue && cue->type == (DAL_IS_BOARD(part) ? CUE_STEP : CUE_THROW))
    advance(self);
}

void dal_table_queue_init(DalTable *self)
{
  g_signal_connect(self->board, "done", G_CALLBACK(on_part_done), self);
  g_signal_connect(self->dice, "done", G_CALLBACK(on_part_done), self);
}

void dal_table_queue_clear(DalTable *self)
{
  self->n_resets++;
  stop_showing(self);
  g_queue_clear_full(&self->cues, g_free);
}
