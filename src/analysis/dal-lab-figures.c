#include "analysis/dal-lab-figures.h"

#include "analysis/dal-variety.h"

#include <math.h>

static const DalInterval unknown = {NAN, NAN, NAN};

/* Throws within one game depend on each other, so the error comes from how whole games vary (the
 * delta method for a ratio). */
static DalInterval estimate_ratio(const DalSums *sums, guint64 games, double z)
{
  if (games < 2 || sums->y == 0)
    return unknown;

  const double ratio = (double)sums->x / (double)sums->y;
  const double residue =
      (double)sums->xx - 2 * ratio * (double)sums->xy + ratio * ratio * (double)sums->yy;
  const double error =
      sqrt(MAX(residue, 0) * (double)games / (double)(games - 1)) / (double)sums->y;
  return (DalInterval){ratio, ratio - z * error, ratio + z * error};
}

static DalInterval estimate_share(guint64 hits, guint64 trials, double z)
{
  return trials > 0 ? dal_share_interval(hits, trials, z) : unknown;
}

DalInterval dal_lab_milestones_by(const DalTally *tally, guint throws, double z)
{
  DalMoments moments = {.count = tally->games};

  for (guint i = 0; i <= MIN(throws, DAL_LAB_MAX_THROWS); i++) {
    moments.sum += (double)tally->milestones[i];
    moments.squares += (double)tally->milestone_squares[i];
  }
  return tally->games < 2 ? unknown : dal_mean_interval(&moments, z);
}

DalInterval dal_lab_estimate(const DalLabResult *result, guint set, DalMeasure figure, double z)
{
  const DalTally *tally = &result->tallies[set];
  const guint64 finished = tally->games - tally->cut_off;

  switch (figure) {
  case DAL_MEASURE_LENGTH:
    return estimate_ratio(&tally->length, finished, z);
  case DAL_MEASURE_FIRST_WINS:
    return estimate_share(tally->first_wins, finished, z);
  case DAL_MEASURE_LOST_THROWS:
    return estimate_ratio(&tally->lost, tally->games, z);
  case DAL_MEASURE_CHOICES:
    return estimate_ratio(&tally->choices, tally->games, z);
  case DAL_MEASURE_MILESTONES:
    return dal_lab_milestones_by(tally, dal_variety_for(result->plan.rules[set].game)->early, z);
  default:
    return estimate_share(tally->careful_wins, tally->duels - tally->duels_cut_off, z);
  }
}

guint dal_lab_length_quantile(const DalTally *tally, double share)
{
  const double wanted = share * (double)(tally->games - tally->cut_off);
  guint64 seen = 0;
  guint throws = 0;

  while (throws < DAL_LAB_MAX_THROWS && (double)(seen += tally->lengths[throws]) < wanted)
    throws++;
  return throws;
}

/* A run that the user stopped on seeing a gap would find gaps too often. */
static gboolean can_judge(const DalLabResult *result, guint set, DalMeasure figure)
{
  const DalTally *tally = &result->tallies[set];

  if (!dal_lab_result_is_complete(result) || tally->games < DAL_LAB_MIN_GAMES)
    return FALSE;
  if (figure == DAL_MEASURE_CAREFUL_WINS)
    return tally->duels_cut_off == 0;
  return figure == DAL_MEASURE_MILESTONES || tally->cut_off == 0;
}

static DalLean lean_of(DalInterval interval, double neutral)
{
  if (isnan(interval.value))
    return DAL_LEAN_UNJUDGED;
  if (dal_interval_holds(interval, neutral))
    return DAL_LEAN_UNCLEAR;
  return interval.value > neutral ? DAL_LEAN_HIGHER : DAL_LEAN_LOWER;
}

DalLean dal_lab_compare(const DalLabResult *result, DalMeasure figure)
{
  if (!can_judge(result, 0, figure) || !can_judge(result, 1, figure))
    return DAL_LEAN_UNJUDGED;

  const DalLean lean =
      lean_of(dal_interval_difference(dal_lab_estimate(result, 0, figure, DAL_LAB_Z),
                                      dal_lab_estimate(result, 1, figure, DAL_LAB_Z)),
              0);
  /* Between equal rules, any gap is known to be chance. */
  return lean != DAL_LEAN_UNJUDGED &&
                 dal_rules_equal(&result->plan.rules[0], &result->plan.rules[1])
             ? DAL_LEAN_UNCLEAR
             : lean;
}

DalLean dal_lab_judge_start(const DalLabResult *result, guint set)
{
  if (!can_judge(result, set, DAL_MEASURE_FIRST_WINS))
    return DAL_LEAN_UNJUDGED;
  return lean_of(dal_lab_estimate(result, set, DAL_MEASURE_FIRST_WINS, DAL_LAB_Z), 0.5);
}
