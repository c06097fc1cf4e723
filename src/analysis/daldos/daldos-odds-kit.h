/* What the Odds place asks about Daldøs. */
#pragma once

#include "analysis/dal-odds-kit.h"

extern const DalOddsKit daldos_odds_kit;
