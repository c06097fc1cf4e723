/* One sequence of throws, played under both rule sets until the games part. */
#pragma once

#include "pages/variants/dal-variants-view.h"

#define DAL_TYPE_SAME_DICE_VIEW (dal_same_dice_view_get_type())
G_DECLARE_FINAL_TYPE(DalSameDiceView, dal_same_dice_view, DAL, SAME_DICE_VIEW, DalVariantsView)
