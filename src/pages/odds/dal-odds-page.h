/* The Odds place: a position to change at will, and the exact chances in it. */
#pragma once

#include <adwaita.h>

#define DAL_TYPE_ODDS_PAGE (dal_odds_page_get_type())
G_DECLARE_FINAL_TYPE(DalOddsPage, dal_odds_page, DAL, ODDS_PAGE, AdwBin)
