/* The table of all a game's rule sets against all their differences. */
#pragma once

#include "pages/variants/dal-variants-view.h"

#define DAL_TYPE_OVERVIEW_VIEW (dal_overview_view_get_type())
G_DECLARE_FINAL_TYPE(DalOverviewView, dal_overview_view, DAL, OVERVIEW_VIEW, DalVariantsView)
