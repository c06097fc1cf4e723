/* Fits a network to the latest samples by Adam, with cross-entropy as the loss. */
#pragma once

#include "tools/train/daldos-selfplay.h"

typedef struct DaldosLearner DaldosLearner;

/* Changes `network`, which the caller keeps. */
DaldosLearner *daldos_learner_new(DaldosNetwork *network);
void daldos_learner_free(DaldosLearner *learner);

/* Takes the place of the oldest sample once the memory is full. */
void daldos_learner_remember(DaldosLearner *learner, const DaldosSample *sample);

/* One step on a batch drawn from the memory. Returns the batch's mean squared error. */
double daldos_learner_step(DaldosLearner *learner, float rate, DalRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DaldosLearner, daldos_learner_free)
