/* How the game's dice have fallen for each side, for those who suspect them. */
#pragma once

#include "core/dal-record.h"

#include <adwaita.h>

#define DAL_TYPE_PLAY_TALLY (dal_play_tally_get_type())
G_DECLARE_FINAL_TYPE(DalPlayTally, dal_play_tally, DAL, PLAY_TALLY, AdwBin)

void dal_play_tally_show(DalPlayTally *self, const DalRecord *record);
