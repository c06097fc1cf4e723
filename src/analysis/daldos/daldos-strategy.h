/* The players of Daldøs. */
#pragma once

#include "analysis/dal-player.h"

extern const DalStrategy daldos_strategy;
