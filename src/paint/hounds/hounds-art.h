/* How Hounds and Jackals looks: ivory and ebony with a palm tree, pins with the heads of hounds and
 * jackals, and casting sticks. It is an impression of the set from Thebes, not a likeness. */
#pragma once

#include "paint/dal-art.h"

extern const DalArt hounds_art;

void hounds_paint_board(const DalCanvas *canvas);

/* With its foot at 0, 0, growing along x. */
void hounds_paint_palm(const DalCanvas *canvas, double height);

/* Where the `index`th pin stands in a hand or a home. */
DalPoint hounds_find_slot(const DalRules *rules, DalHole tray, guint index);
