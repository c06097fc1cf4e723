/* What the Odds place asks about Sáhkku. */
#pragma once

#include "analysis/dal-odds-kit.h"

extern const DalOddsKit sahkku_odds_kit;
