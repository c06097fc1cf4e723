/* Where a table puts its board, its dice and the owner's extra widget: the dice and the extra go
 * below the board or beside it, whichever leaves the board larger. */
#include "widgets/dal-table-private.h"

#include "paint/dal-stage.h"

enum {
  GAP = 8,
  SIDE_WIDTH = 104,       /* of the dice beside an upright board */
  STICKS_SIDE_WIDTH = 72, /* less, since their score is written out and their board is broad */
};

typedef struct {
  int width;
  int height;
} Size;

typedef struct {
  GtkAllocation board;
  GtkAllocation dice;
  GtkAllocation extra;
  double unit; /* how large the board gets; 0 if this plan does not fit */
} Plan;

static int measure(GtkWidget *widget, GtkOrientation orientation, int for_size, gboolean natural)
{
  int sizes[2] = {0};
  if (widget && gtk_widget_should_layout(widget))
    gtk_widget_measure(widget, orientation, for_size, &sizes[0], &sizes[1], NULL, NULL);
  return sizes[natural];
}

/* A widget's size in a place `width` wide, or its least size if that is too narrow. */
static Size fit(GtkWidget *widget, int width)
{
  width = MIN(width, measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, TRUE));
  width = MAX(width, measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, FALSE));
  return (Size){width, measure(widget, GTK_ORIENTATION_VERTICAL, width, TRUE)};
}

static int spaced(int one, int other)
{
  return one + other + (one && other ? GAP : 0);
}

/* Gives the board no more of `room` than it covers, so that the dice stay close to it. */
static Size fit_board(DalTable *self, Size room, Plan *plan)
{
  GtkWidget *board = GTK_WIDGET(self->board);
  const Size least = {measure(board, GTK_ORIENTATION_HORIZONTAL, -1, FALSE),
                      measure(board, GTK_ORIENTATION_VERTICAL, -1, FALSE)};
  const DalStage stage =
      dal_stage_new(&self->mover.rules, room.width, room.height, dal_board_get_stance(self->board));
  const DalPoint extent = dal_stage_extent(&stage.rules);

  plan->unit = room.width < least.width || room.height < least.height ? 0 : stage.unit;
  return (Size){MAX(least.width, (int)lround(stage.unit * (stage.upright ? extent.y : extent.x))),
                MAX(least.height, (int)lround(stage.unit * (stage.upright ? extent.x : extent.y)))};
}

/* The dice and the extra in a row if there is room, or else one above the other. Their places are
 * from the top of the tray, whose height is returned. */
static int plan_tray(DalTable *self, int width, gboolean tight, Plan *plan)
{
  GtkWidget *dice_view = GTK_WIDGET(self->dice);
  const Size extra = fit(self->extra, width);
  const gboolean in_row = width - extra.width >= 150;
  Size dice = fit(dice_view, in_row ? width - spaced(1, extra.width) + 1 : width);

  if (tight)
    dice.height = measure(dice_view, GTK_ORIENTATION_VERTICAL, -1, FALSE);
  if (!in_row) {
    plan->dice = (GtkAllocation){(width - dice.width) / 2, 0, dice.width, dice.height};
    plan->extra = (GtkAllocation){(width - extra.width) / 2, spaced(dice.height, 1) - 1,
                                  extra.width, extra.height};
    return spaced(dice.height, extra.height);
  }

  const int height = MAX(dice.height, extra.height);
  const int both = spaced(dice.width, extra.width);
  plan->dice =
      (GtkAllocation){(width - both) / 2, (height - dice.height) / 2, dice.width, dice.height};
  plan->extra = (GtkAllocation){(width + both) / 2 - extra.width, (height - extra.height) / 2,
                                extra.width, extra.height};
  return height;
}

static Plan plan_below(DalTable *self, Size room)
{
  Plan plan = {0};
  const int tray = plan_tray(self, room.width, room.height < 200, &plan);
  const Size board = fit_board(self, (Size){room.width, room.height - tray}, &plan);
  const int top = MAX(0, (room.height - board.height - tray) / 2);

  plan.board = (GtkAllocation){(room.width - board.width) / 2, top, board.width, board.height};
  plan.dice.y += top + board.height;
  plan.extra.y += top + board.height;
  return plan;
}

static Plan plan_beside(DalTable *self, Size room)
{
  const DalRules *rules = &self->mover.rules;
  const gboolean has_dice = gtk_widget_should_layout(GTK_WIDGET(self->dice));
  const Size extra = fit(self->extra, room.width / 2);
  const int length = rules->game->score ? STICKS_SIDE_WIDTH : SIDE_WIDTH;
  const int width = MAX(has_dice ? length : 0, extra.width);
  const double aspect = dal_paint_die_aspect(rules);
  const int dice_height = has_dice ? (int)(MIN(length / aspect, 58) * rules->game->dice.count) : 0;
  const int height = spaced(dice_height, extra.height);
  const int top = (room.height - height) / 2;
  Plan plan = {0};
  const Size board = fit_board(self, (Size){room.width - width, room.height}, &plan);
  const int left = (room.width - board.width - width) / 2;

  plan.board = (GtkAllocation){left, (room.height - board.height) / 2, board.width, board.height};
  plan.dice = (GtkAllocation){left + board.width, top, width, dice_height};
  plan.extra = (GtkAllocation){left + board.width + (width - extra.width) / 2,
                               top + height - extra.height, extra.width, extra.height};
  if (top < 0)
    plan.unit = 0;
  return plan;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
  DalTable *self = DAL_TABLE(widget);
  const Plan below = plan_below(self, (Size){width, height});
  const Plan beside = plan_beside(self, (Size){width, height});
  const gboolean is_tall = height > width;
  const Plan *plan = beside.unit > below.unit * (is_tall ? 1 : 1.15) ? &beside : &below;

  gtk_widget_size_allocate(GTK_WIDGET(self->board), &plan->board, -1);
  if (gtk_widget_should_layout(GTK_WIDGET(self->dice)))
    gtk_widget_size_allocate(GTK_WIDGET(self->dice), &plan->dice, -1);
  if (self->extra && gtk_widget_should_layout(self->extra))
    gtk_widget_size_allocate(self->extra, &plan->extra, -1);
  if (self->chooser)
    gtk_popover_present(GTK_POPOVER(self->chooser));
}

static void measure_table(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  DalTable *self = DAL_TABLE(widget);
  GtkWidget *board = GTK_WIDGET(self->board);
  const int least_width = MAX(measure(board, GTK_ORIENTATION_HORIZONTAL, -1, FALSE),
                              measure(self->extra, GTK_ORIENTATION_HORIZONTAL, -1, FALSE));
  const int natural_width = MAX(least_width, measure(board, GTK_ORIENTATION_HORIZONTAL, -1, TRUE));
  const int width = for_size < 0 ? natural_width : MAX(for_size, least_width);
  Plan plan;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = least_width;
    *natural = natural_width;
    return;
  }
  *minimum = measure(board, orientation, width, FALSE) + plan_tray(self, width, TRUE, &plan);
  *natural = measure(board, orientation, width, TRUE) + plan_tray(self, width, FALSE, &plan);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

GtkLayoutManager *dal_table_layout_new(void)
{
  return gtk_custom_layout_new(get_request_mode, measure_table, allocate);
}
