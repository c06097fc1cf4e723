/* What the board has painted, kept until it changes: the wood as one image, each kind of piece as
 * a small one, and the marks as render nodes. A frame of animation then paints one piece. */
#pragma once

#include "widgets/dal-wood-job.h"

typedef struct {
  GtkWidget *widget;
  DalStage stage;
  DalWoodJob *wood; /* with the routes and numbers */
  GHashTable *sprites;
  GskRenderNode *ground;
  GskRenderNode *overlay;
  DalScene marked; /* the scene that those two show */
} DalBoardLayers;

void dal_board_layers_clear(DalBoardLayers *layers);

/* Starts to paint the wood on another core. */
void dal_board_layers_prepare(DalBoardLayers *layers, const DalStage *stage, const DalScene *scene);

/* The wood comes first: it also drops whatever no longer suits the stage. */
void dal_board_layers_add_wood(DalBoardLayers *layers, GtkSnapshot *snapshot, const DalStage *stage,
                               const DalScene *scene);

/* The scene's pieces, and with `marks` all else that it holds. */
void dal_board_layers_add_scene(DalBoardLayers *layers, GtkSnapshot *snapshot,
                                const DalScene *scene, gboolean marks);

void dal_board_layers_add_moving(DalBoardLayers *layers, GtkSnapshot *snapshot,
                                 const DalFigure *figure, DalPoint pixel);
