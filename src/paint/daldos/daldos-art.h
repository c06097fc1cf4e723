/* How Daldøs looks: a wooden boat, flat-headed pegs and long dice. */
#pragma once

#include "paint/dal-art.h"

extern const DalArt daldos_art;

void daldos_paint_boat(const DalCanvas *canvas);
