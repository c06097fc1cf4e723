/* Shows who is learning, and lets learners be chosen, added, removed or started afresh.
 *
 * Signal: "changed" (), when the learner or the learner’s progress is another. */
#pragma once

#include "model/dal-progress.h"

#include <adwaita.h>

#define DAL_TYPE_LEARNER_BUTTON (dal_learner_button_get_type())
G_DECLARE_FINAL_TYPE(DalLearnerButton, dal_learner_button, DAL, LEARNER_BUTTON, AdwBin)

void dal_learner_button_refresh(DalLearnerButton *self);
