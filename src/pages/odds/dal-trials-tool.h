/* Throwing for real, with the computer's dice or a class's own. */
#pragma once

#include "pages/odds/dal-odds-tool.h"

#define DAL_TYPE_TRIALS_TOOL (dal_trials_tool_get_type())
G_DECLARE_FINAL_TYPE(DalTrialsTool, dal_trials_tool, DAL, TRIALS_TOOL, DalOddsTool)
