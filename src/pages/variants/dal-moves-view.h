/* One position and one throw on both boards, with the moves that only one of them allows. */
#pragma once

#include "analysis/dal-pair.h"
#include "pages/variants/dal-variants-view.h"

#define DAL_TYPE_MOVES_VIEW (dal_moves_view_get_type())
G_DECLARE_FINAL_TYPE(DalMovesView, dal_moves_view, DAL, MOVES_VIEW, DalVariantsView)

/* A link that opens this view on a pair between turns. */
char *dal_moves_view_link_to(const DalPair *pair, DalThrow throw);
