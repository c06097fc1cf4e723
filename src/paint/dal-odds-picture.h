/* The board and the charts of the Odds place as files, and the heat map's legend. */
#pragma once

#include "paint/dal-chart.h"
#include "paint/dal-document.h"
#include "scene/dal-scene.h"

typedef struct {
  const DalScene *scene;
  const char *caption;
} DalBoardPicture;

/* Each document refers to its argument, which must outlive it. */
DalDocument dal_odds_picture_of_board(DalBoardPicture *picture);
DalDocument dal_odds_picture_of_chart(DalChart *chart);

/* The heat map's colours, from none on the left to all on the right. */
void dal_odds_paint_heat_scale(cairo_t *cr, double width, double height);

/* What the numbers on a heat map mean. */
char *dal_odds_describe_heat(guint n_outcomes);
