/* Exact chances of capture on the next throw. */
#pragma once

#include "core/dal-game.h"

/* A throw hits a hole if some legal turn with it captures there. Outcomes are numbered as in
 * dal_dice_outcome(). */
typedef struct {
  guint n_outcomes;
  guint any;                          /* the outcomes that hit anything */
  guint8 hits[DAL_MAX_HOLES];         /* for each hole, the outcomes that hit it */
  DalHoleSet holes[DAL_MAX_OUTCOMES]; /* for each outcome, the holes that it hits */
} DalOdds;

/* The odds for the side to throw. Outside DAL_PHASE_THROW nothing is hit. */
void dal_odds_compute(const DalRules *rules, const DalPosition *position, DalOdds *odds);
