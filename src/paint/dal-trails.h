/* The lines of a scene: the paths of moves, and the arrows of a route. */
#pragma once

#include "paint/dal-stage.h"

/* On a canvas from dal_stage_begin(). */
void dal_trails_paint_path(const DalCanvas *canvas, const DalStage *stage, const DalPath *path);

/* On the board's own canvas. A `shared` route keeps to one side, to leave room for the other. */
void dal_trails_paint_route(const DalCanvas *canvas, DalSide side, gboolean shared);
