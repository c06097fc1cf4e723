/* The players of Hounds and Jackals. */
#pragma once

#include "analysis/dal-player.h"

extern const DalStrategy hounds_strategy;
