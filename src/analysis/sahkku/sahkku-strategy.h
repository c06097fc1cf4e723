/* The players of Sáhkku. */
#pragma once

#include "analysis/dal-player.h"

extern const DalStrategy sahkku_strategy;
