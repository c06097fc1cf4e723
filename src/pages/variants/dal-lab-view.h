/* The rule lab: switches for two rule sets, and what many games under them show. */
#pragma once

#include "pages/variants/dal-variants-view.h"

#define DAL_TYPE_LAB_VIEW (dal_lab_view_get_type())
G_DECLARE_FINAL_TYPE(DalLabView, dal_lab_view, DAL, LAB_VIEW, DalVariantsView)
