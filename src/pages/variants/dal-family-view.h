/* Two games of the three-row family, side by side. */
#pragma once

#include "pages/variants/dal-variants-view.h"

#define DAL_TYPE_FAMILY_VIEW (dal_family_view_get_type())
G_DECLARE_FINAL_TYPE(DalFamilyView, dal_family_view, DAL, FAMILY_VIEW, DalVariantsView)
