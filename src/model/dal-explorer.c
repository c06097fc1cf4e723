#include "model/dal-explorer.h"

#include "games/dal-games.h"

enum {
  MOST_STEPS = 1000
};

struct _DalExplorer {
  GObject parent;
  DalQuestion shown;
  DalOdds odds;
  GArray *steps; /* of DalQuestion; never empty */
  guint step;
};

G_DEFINE_FINAL_TYPE(DalExplorer, dal_explorer, G_TYPE_OBJECT)

static guint changed_signal;

static DalQuestion *settled(DalExplorer *self)
{
  return &g_array_index(self->steps, DalQuestion, self->step);
}

static void show(DalExplorer *self, const DalQuestion *question, const DalEvents *events)
{
  self->shown = *question;
  dal_question_compute(&self->shown, &self->odds);
  g_signal_emit(self, changed_signal, 0, events);
}

static void settle(DalExplorer *self, DalQuestion question, const DalEvents *events)
{
  DalQuestion same_board = *settled(self);
  same_board.topic = question.topic;
  same_board.chosen = question.chosen;

  if (!dal_question_equal(&same_board, &question)) {
    g_array_set_size(self->steps, ++self->step + 1);
    if (self->steps->len > MOST_STEPS) {
      g_array_remove_index(self->steps, 0);
      self->step--;
    }
  }
  *settled(self) = question;
  show(self, &question, events);
}

static void dal_explorer_finalize(GObject *object)
{
  g_array_unref(DAL_EXPLORER(object)->steps);
  G_OBJECT_CLASS(dal_explorer_parent_class)->finalize(object);
}

static void dal_explorer_class_init(DalExplorerClass *class)
{
  G_OBJECT_CLASS(class)->finalize = dal_explorer_finalize;
  changed_signal = g_signal_new("changed", DAL_TYPE_EXPLORER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void dal_explorer_init(DalExplorer *self)
{
  self->shown = dal_question_from_example(dal_odds_kit_for(dal_games_get(0))->examples);
  self->steps = g_array_new(FALSE, FALSE, sizeof(DalQuestion));
  g_array_append_val(self->steps, self->shown);
  dal_question_compute(&self->shown, &self->odds);
}

DalExplorer *dal_explorer_new(void)
{
  return g_object_new(DAL_TYPE_EXPLORER, NULL);
}

const DalQuestion *dal_explorer_get_question(DalExplorer *self)
{
  return &self->shown;
}

const DalQuestion *dal_explorer_get_settled(DalExplorer *self)
{
  return settled(self);
}

const DalOdds *dal_explorer_get_odds(DalExplorer *self)
{
  return &self->odds;
}

guint64 dal_explorer_get_outcomes(DalExplorer *self)
{
  return dal_question_outcomes(&self->shown, &self->odds);
}

void dal_explorer_set(DalExplorer *self, const DalQuestion *question)
{
  settle(self, *question, NULL);
}

void dal_explorer_try(DalExplorer *self, const DalQuestion *question)
{
  show(self, question, NULL);
}

void dal_explorer_play(DalExplorer *self, DalThrow throw, const DalTurn *turn)
{
  DalQuestion after = self->shown;
  DalEvents events = {0};

  dal_game_play_turn(&after.rules, &after.position, throw, turn, &events);
  after.chosen = DAL_NO_HOLE;
  settle(self, after, &events);
}

gboolean dal_explorer_can_undo(DalExplorer *self)
{
  return self->step > 0;
}

gboolean dal_explorer_can_redo(DalExplorer *self)
{
  return self->step + 1 < self->steps->len;
}

void dal_explorer_undo(DalExplorer *self)
{
  self->step -= dal_explorer_can_undo(self);
  show(self, settled(self), NULL);
}

void dal_explorer_redo(DalExplorer *self)
{
  self->step += dal_explorer_can_redo(self);
  show(self, settled(self), NULL);
}
