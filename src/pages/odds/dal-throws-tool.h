/* Every throw in a grid, with those that answer the question marked. */
#pragma once

#include "pages/odds/dal-odds-tool.h"

#define DAL_TYPE_THROWS_TOOL (dal_throws_tool_get_type())
G_DECLARE_FINAL_TYPE(DalThrowsTool, dal_throws_tool, DAL, THROWS_TOOL, DalOddsTool)
