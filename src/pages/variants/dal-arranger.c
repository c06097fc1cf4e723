#include "pages/variants/dal-arranger.h"

struct _DalArranger {
  GObject parent;
  DalTwinBoards *boards;
  DalReferee *referee;
  gboolean is_active;
  guint board;
  DalHole lifted; /* or DAL_NO_HOLE */
};

G_DEFINE_FINAL_TYPE(DalArranger, dal_arranger, G_TYPE_OBJECT)

static void lift(DalArranger *self, guint board, DalHole hole)
{
  self->board = board;
  self->lifted = hole;
  for (guint i = 0; i < 2; i++)
    dal_table_refresh(dal_twin_boards_get_table(self->boards, i));
}

static void shift(DalArranger *self, guint board, DalHole from, DalHole to)
{
  DalTwin twin = *dal_referee_get_twin(self->referee);
  g_autoptr(GError) error = NULL;

  lift(self, board, DAL_NO_HOLE);
  if (!dal_pair_shift_piece(&twin.start, board, from, to, &error)) {
    dal_board_panel_say(dal_twin_boards_get_panel(self->boards, board), DAL_TONE_BAD,
                        error->message);
    return;
  }
  dal_twin_throw(&twin, twin.throw);
  dal_referee_set_twin(self->referee, &twin, FALSE);
}

static guint find_board(DalArranger *self, DalBoard *widget)
{
  return widget == dal_table_get_board(dal_twin_boards_get_table(self->boards, 1));
}

static gboolean holds_piece(DalBoard *widget, DalHole hole)
{
  return dal_scene_find_piece(dal_board_get_scene(widget), hole) != NULL;
}

static void on_activated(DalArranger *self, guint hole, DalBoard *widget)
{
  const guint board = find_board(self, widget);

  if (!self->is_active)
    return;
  if (self->lifted != DAL_NO_HOLE && self->board == board)
    shift(self, board, self->lifted, hole);
  else if (holds_piece(widget, hole))
    lift(self, board, hole);
}

static void on_secondary(DalArranger *self, guint hole, DalBoard *widget)
{
  if (self->is_active && holds_piece(widget, hole))
    shift(self, find_board(self, widget), hole, DAL_NO_HOLE);
}

static void on_decorate(DalArranger *self, DalScene *scene, DalTable *table)
{
  if (dal_twin_boards_find(self->boards, table) == self->board)
    dal_scene_mark(scene, DAL_MARK_SELECTED, dal_hole_set(self->lifted));
}

static void let_go(DalArranger *self)
{
  if (self->lifted != DAL_NO_HOLE)
    lift(self, self->board, DAL_NO_HOLE);
}

static void dal_arranger_class_init(DalArrangerClass *klass)
{
}

static void dal_arranger_init(DalArranger *self)
{
  self->lifted = DAL_NO_HOLE;
}

DalArranger *dal_arranger_new(DalTwinBoards *boards, DalReferee *referee)
{
  DalArranger *self = g_object_new(DAL_TYPE_ARRANGER, NULL);
  const GConnectFlags swapped = G_CONNECT_SWAPPED;

  self->boards = boards;
  self->referee = referee;
  for (guint i = 0; i < 2; i++) {
    DalTable *table = dal_twin_boards_get_table(boards, i);
    DalBoard *board = dal_table_get_board(table);
    g_signal_connect_object(table, "decorate", G_CALLBACK(on_decorate), self, swapped);
    g_signal_connect_object(board, "hole-activated", G_CALLBACK(on_activated), self, swapped);
    g_signal_connect_object(board, "hole-secondary", G_CALLBACK(on_secondary), self, swapped);
  }
  g_signal_connect_object(referee, "changed", G_CALLBACK(let_go), self, swapped);
  return self;
}

void dal_arranger_set_active(DalArranger *self, gboolean active)
{
  self->is_active = active;
  let_go(self);
  dal_referee_set_active(self->referee, !active);
}
