/* What the coach knows about Daldøs: its habits, its words and its lessons. */
#pragma once

#include "analysis/dal-coach.h"

extern const DalCoaching daldos_coaching;
