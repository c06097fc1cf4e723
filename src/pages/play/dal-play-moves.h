/* The list of a game's turns. */
#pragma once

#include "core/dal-record.h"

#include <adwaita.h>

#define DAL_TYPE_PLAY_MOVES (dal_play_moves_get_type())
G_DECLARE_FINAL_TYPE(DalPlayMoves, dal_play_moves, DAL, PLAY_MOVES, AdwBin)

/* Keeps a copy, and scrolls to the last turn. */
void dal_play_moves_show(DalPlayMoves *self, const DalRecord *record);
