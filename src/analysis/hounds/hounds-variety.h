/* Hounds and Jackals in the Variants place. */
#pragma once

#include "analysis/dal-variety.h"

extern const DalVariety hounds_variety;
