/* The lab's estimates, and which differences between them are more than chance. */
#pragma once

#include "analysis/dal-lab.h"
#include "core/dal-statistics.h"

typedef enum {
  DAL_MEASURE_LENGTH,       /* throws in a finished game */
  DAL_MEASURE_FIRST_WINS,   /* share of finished games */
  DAL_MEASURE_LOST_THROWS,  /* share of all throws */
  DAL_MEASURE_CHOICES,      /* distinct results of a throw that allows a move */
  DAL_MEASURE_MILESTONES,   /* captures, or their like, in the game's early throws */
  DAL_MEASURE_CAREFUL_WINS, /* share of finished duels */
  DAL_N_MEASURES,
} DalMeasure;

/* A run answers eight questions: one for each figure, and for each set whether starting helps. Each
 * is tested at 1% / 8 (Bonferroni), so that at most one run in 100 calls any difference real that
 * is not. This is that level, two-sided, in standard deviations. */
#define DAL_LAB_Z 3.2272184259631627

typedef enum {
  DAL_LEAN_UNJUDGED, /* the run is not complete, too small, or had games cut off */
  DAL_LEAN_UNCLEAR,  /* chance could explain it */
  DAL_LEAN_HIGHER,
  DAL_LEAN_LOWER,
} DalLean;

enum {
  /* Below this the normal approximation is not to be trusted so far out in its tails. */
  DAL_LAB_MIN_GAMES = 500
};

/* The value is NAN until there is enough to estimate it. */
DalInterval dal_lab_estimate(const DalLabResult *result, guint set, DalMeasure figure, double z);

/* The mean number of milestones in a game's first `throws` throws. */
DalInterval dal_lab_milestones_by(const DalTally *tally, guint throws, double z);

/* The fewest throws within which this share of the finished games ended. */
guint dal_lab_length_quantile(const DalTally *tally, double share);

/* How the first set's figure stands to the second's. */
DalLean dal_lab_compare(const DalLabResult *result, DalMeasure figure);

/* How the first thrower's share of the wins stands to one half. */
DalLean dal_lab_judge_start(const DalLabResult *result, guint set);
