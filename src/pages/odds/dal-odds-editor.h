/* The controls under the board, and what clicks and drags on the board do to the position. */
#pragma once

#include "model/dal-explorer.h"
#include "widgets/dal-board.h"

#include <adwaita.h>

#define DAL_TYPE_ODDS_EDITOR (dal_odds_editor_get_type())
G_DECLARE_FINAL_TYPE(DalOddsEditor, dal_odds_editor, DAL, ODDS_EDITOR, AdwBin)

/* Signal: "remark" (guint tone, const char *text), to explain a change or why it was refused. */

void dal_odds_editor_attach(DalOddsEditor *self, DalExplorer *explorer, DalBoard *board);
GtkToggleButton *dal_odds_editor_get_heat_button(DalOddsEditor *self);
