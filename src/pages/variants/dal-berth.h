/* Holds a lying board at the scale of a longer one, with their first holes in line. */
#pragma once

#include "widgets/dal-table.h"

#define DAL_TYPE_BERTH (dal_berth_get_type())
G_DECLARE_FINAL_TYPE(DalBerth, dal_berth, DAL, BERTH, GtkWidget)

/* The table shows no dice of its own. */
DalTable *dal_berth_get_table(DalBerth *self);

/* The dal_stage_extent() of the longer board; 0, 0 gives the table all the room. */
void dal_berth_set_extent(DalBerth *self, DalPoint extent);
