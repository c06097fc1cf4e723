/* Every legal turn with a chosen throw, side by side. */
#pragma once

#include "pages/odds/dal-odds-tool.h"

#define DAL_TYPE_MOVES_TOOL (dal_moves_tool_get_type())
G_DECLARE_FINAL_TYPE(DalMovesTool, dal_moves_tool, DAL, MOVES_TOOL, DalOddsTool)

/* The throw belongs to the explorer's game. */
void dal_moves_tool_set_throw(DalMovesTool *self, DalThrow throw);
DalThrow dal_moves_tool_get_throw(DalMovesTool *self);
