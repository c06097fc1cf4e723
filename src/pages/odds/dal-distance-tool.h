/* How many throws hit at each distance, for each kind of attacker. */
#pragma once

#include "pages/odds/dal-odds-tool.h"

#define DAL_TYPE_DISTANCE_TOOL (dal_distance_tool_get_type())
G_DECLARE_FINAL_TYPE(DalDistanceTool, dal_distance_tool, DAL, DISTANCE_TOOL, DalOddsTool)
