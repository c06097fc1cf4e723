/* A four-sided die with pointed ends, as Daldøs and Sáhkku both use. */
#pragma once

#include "paint/dal-art.h"

/* Fills DalArt.paint_die. `tip` is the length of each point. */
void dal_prism_paint(const DalCanvas *canvas, double roll, double tip, DalRgb light, DalRgb dark);

/* Upright strokes side by side, for a face. */
void dal_prism_carve_strokes(const DalCanvas *canvas, guint count, double gap);
void dal_prism_carve(const DalCanvas *canvas, const char *shape);
