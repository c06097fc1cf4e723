/* Lets the user set up a position on either of two boards: touch a piece, then a hole. */
#pragma once

#include "pages/variants/dal-referee.h"

#define DAL_TYPE_ARRANGER (dal_arranger_get_type())
G_DECLARE_FINAL_TYPE(DalArranger, dal_arranger, DAL, ARRANGER, GObject)

/* The boards and the referee must outlive it. */
DalArranger *dal_arranger_new(DalTwinBoards *boards, DalReferee *referee);

/* While it is active, no moves can be played. */
void dal_arranger_set_active(DalArranger *self, gboolean active);
