/* Wood, and holes drilled in it. */
#pragma once

#include "paint/dal-canvas.h"

typedef struct {
  DalRgb light;
  DalRgb middle;
  DalRgb dark;
  DalRgb grain;
  guint seed; /* the same seed gives the same plank */
} DalWood;

/* Fills the path, which it keeps, with a plank of `size` whose grain runs along x. */
void dal_wood_fill(const DalCanvas *canvas, const DalWood *wood, DalPoint size);

/* The two halves of that, for one plank in several colours. */
void dal_wood_stain(const DalCanvas *canvas, const DalWood *wood, DalPoint size);
void dal_wood_grain(const DalCanvas *canvas, const DalWood *wood, DalPoint size);

/* Rounds the edge of the path, which it keeps: lit above and shaded below. */
void dal_wood_bevel(const DalCanvas *canvas, double width);

void dal_wood_drill(const DalCanvas *canvas, DalPoint centre, double radius);
