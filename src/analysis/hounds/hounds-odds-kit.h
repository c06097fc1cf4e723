/* What the Odds place asks about Hounds and Jackals. */
#pragma once

#include "analysis/dal-odds-kit.h"

extern const DalOddsKit hounds_odds_kit;
