/* Two boards with a pane of controls. The boards lie one above the other beside the pane, or, when
 * the space is narrow, stand side by side above it and scroll with it.
 *
 * Property: "pane" (GtkWidget), which is put in a scrolled window. */
#pragma once

#include "pages/variants/dal-board-panel.h"
#include "pages/variants/dal-matchup.h"

#include <adwaita.h>

#define DAL_TYPE_TWIN_BOARDS (dal_twin_boards_get_type())
G_DECLARE_FINAL_TYPE(DalTwinBoards, dal_twin_boards, DAL, TWIN_BOARDS, AdwBin)

DalBoardPanel *dal_twin_boards_get_panel(DalTwinBoards *self, guint board);
DalTable *dal_twin_boards_get_table(DalTwinBoards *self, guint board);

/* Which of the two a table is. */
guint dal_twin_boards_find(DalTwinBoards *self, DalTable *table);

gboolean dal_twin_boards_are_busy(DalTwinBoards *self);

/* Tells that the pane shows the throw, so that narrow boards need no dice of their own. */
void dal_twin_boards_share_dice(DalTwinBoards *self);

void dal_twin_boards_bind(DalTwinBoards *self, DalMatchup *matchup);
