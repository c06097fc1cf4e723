/* The throws that a class has made with real dice, kept from one start to the next. */
#pragma once

#include "core/dal-game.h"

/* A run as in analysis/dal-odds-trials.h; empty if none is stored. If some of it cannot be read,
 * the rest is returned and a copy of the file is kept aside. */
GByteArray *dal_own_throws_load(const DalGame *game);

void dal_own_throws_save(const DalGame *game, const GByteArray *run);
