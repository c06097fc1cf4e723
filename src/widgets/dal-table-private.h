/* What the files of DalTable share. */
#pragma once

#include "model/dal-mover.h"
#include "widgets/dal-table.h"

struct _DalTable {
  GtkWidget parent;

  DalBoard *board;
  DalDiceView *dice;
  GtkWidget *extra;
  GtkWidget *chooser; /* the popover that asks which piece is to move */

  DalMover mover;       /* holds the rules and the position that is shown */
  DalPosition position; /* the one at the end of the queue */
  DalHole pointed;
  DalEvents last_move;

  GQueue cues;
  guint wait_id;
  guint n_resets; /* tells a caller of a signal that its handler has set another position */

  gboolean active;
  gboolean show_movable;
  gboolean show_last_move;
  double speed;
};

/* The scene for the position that is shown, with the owner's marks. */
void dal_table_build_scene(DalTable *self, DalScene *scene);

void dal_table_queue_init(DalTable *self);
void dal_table_queue_clear(DalTable *self);

void dal_table_input_init(DalTable *self);
void dal_table_input_close_chooser(DalTable *self);

/* The user may move or throw now. */
gboolean dal_table_is_open(DalTable *self);

GtkLayoutManager *dal_table_layout_new(void);
