/* What a reel's beats draw on a board. */
#pragma once

#include "analysis/dal-sheet.h"
#include "scene/dal-scene.h"

/* The paths, routes and refusals of the beats from `first` to `last`. */
void dal_scene_add_beats(DalScene *scene, const DalReel *reel, guint first, guint last);

/* A section's whole reel as one diagram, on the position that it starts from. */
void dal_scene_init_diagram(DalScene *scene, const DalSheet *sheet, const DalSheetSection *section);
