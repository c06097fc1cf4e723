/* One of the lab's figures: its chart, both estimates, and whether they really differ. */
#pragma once

#include "analysis/dal-lab-figures.h"

#include <gtk/gtk.h>

#define DAL_TYPE_FIGURE_CARD (dal_figure_card_get_type())
G_DECLARE_FINAL_TYPE(DalFigureCard, dal_figure_card, DAL, FIGURE_CARD, GtkBox)

void dal_figure_card_show(DalFigureCard *self, const DalLabResult *result,
                          const char *const names[2], DalMeasure figure);
