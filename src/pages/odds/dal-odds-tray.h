/* Spare pieces. One can be dragged onto the board, or pressed and then placed with a click. */
#pragma once

#include "widgets/dal-board.h"

#define DAL_TYPE_ODDS_TRAY (dal_odds_tray_get_type())
G_DECLARE_FINAL_TYPE(DalOddsTray, dal_odds_tray, DAL, ODDS_TRAY, GtkBox)

/* Signal: "picked", when the user presses a piece or lets it go again. */

void dal_odds_tray_fill(DalOddsTray *self, const DalRules *rules, DalBoard *board);

/* The piece that is pressed, or NULL. */
const DalPiece *dal_odds_tray_get_picked(DalOddsTray *self);
void dal_odds_tray_release(DalOddsTray *self);
