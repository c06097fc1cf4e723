/* What a game has to say about its own dice. */
#pragma once

#include "pages/odds/dal-odds-tool.h"

#define DAL_TYPE_DICE_TOOL (dal_dice_tool_get_type())
G_DECLARE_FINAL_TYPE(DalDiceTool, dal_dice_tool, DAL, DICE_TOOL, DalOddsTool)
