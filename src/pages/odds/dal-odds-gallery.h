/* A window of telling positions, from every game. */
#pragma once

#include "analysis/dal-odds-kit.h"

#include <adwaita.h>

#define DAL_TYPE_ODDS_GALLERY (dal_odds_gallery_get_type())
G_DECLARE_FINAL_TYPE(DalOddsGallery, dal_odds_gallery, DAL, ODDS_GALLERY, AdwWindow)

/* Signal: "chosen" (const DalOddsExample *), just before it closes. */

/* `first` heads the list. */
GtkWindow *dal_odds_gallery_new(const DalGame *first);
