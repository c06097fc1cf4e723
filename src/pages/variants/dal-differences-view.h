/* The differences one by one, each with its sources and its telling moment. */
#pragma once

#include "pages/variants/dal-variants-view.h"

#define DAL_TYPE_DIFFERENCES_VIEW (dal_differences_view_get_type())
G_DECLARE_FINAL_TYPE(DalDifferencesView, dal_differences_view, DAL, DIFFERENCES_VIEW,
                     DalVariantsView)
