/* Sáhkku in the Variants place. */
#pragma once

#include "analysis/dal-variety.h"

extern const DalVariety sahkku_variety;
