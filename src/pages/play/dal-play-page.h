/* The Play place. docs/play.md lists its links and keys. */
#pragma once

#include "model/dal-play.h"

#include <adwaita.h>

#define DAL_TYPE_PLAY_PAGE (dal_play_page_get_type())
G_DECLARE_FINAL_TYPE(DalPlayPage, dal_play_page, DAL, PLAY_PAGE, AdwBin)

DalPlay *dal_play_page_get_play(DalPlayPage *self);
