/* One rule set as a page of complete rules, to read, print or save. */
#pragma once

#include "pages/variants/dal-variants-view.h"

#define DAL_TYPE_SHEET_VIEW (dal_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(DalSheetView, dal_sheet_view, DAL, SHEET_VIEW, DalVariantsView)
