/* Rows, hole numbers and the route, and where they lie on the boat. */
#pragma once

#include "games/daldos/daldos-game.h"

typedef enum {
  DALDOS_ROW_A, /* light's home row */
  DALDOS_ROW_M,
  DALDOS_ROW_B, /* dark's home row */
  DALDOS_N_ROWS,
} DaldosRow;

/* Holes are numbered from 1, at the stern. */
DalHole daldos_hole(const DalRules *rules, DaldosRow row, guint number);
DaldosRow daldos_hole_row(const DalRules *rules, DalHole hole);
guint daldos_hole_number(const DalRules *rules, DalHole hole);
guint daldos_row_length(const DalRules *rules, DaldosRow row);

/* These fill DalGame. The boat lies with its stern to the left and light's row at the bottom. */
guint daldos_count_holes(const DalRules *rules);
DalPoint daldos_board_size(const DalRules *rules);
DalPoint daldos_hole_centre(const DalRules *rules, DalHole hole);
guint daldos_list_route(const DalRules *rules, DalSide side, DalHole route[DAL_MAX_ROUTE]);
