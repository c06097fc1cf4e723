/* The Learn place: the course map, the lessons and the trainer. */
#pragma once

#include "model/dal-study.h"

#include <adwaita.h>

#define DAL_TYPE_LEARN_PAGE (dal_learn_page_get_type())
G_DECLARE_FINAL_TYPE(DalLearnPage, dal_learn_page, DAL, LEARN_PAGE, AdwBin)

/* The lesson or the trainer that is on show, or NULL. */
DalStudy *dal_learn_page_get_study(DalLearnPage *self);
