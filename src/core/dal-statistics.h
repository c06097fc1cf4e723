/* How far a counted share or a mean can be trusted. */
#pragma once

#include <glib.h>

/* The half-width of an interval, in standard deviations, for 95% and for 99% confidence. */
#define DAL_Z_95 1.959963984540054
#define DAL_Z_99 2.575829303548901

typedef struct {
  double value;
  double low;
  double high;
} DalInterval;

/* Running sums of measurements. Start with `DalMoments moments = {0}`. */
typedef struct {
  guint64 count;
  double sum;
  double squares;
} DalMoments;

static inline void dal_moments_add(DalMoments *moments, double value)
{
  moments->count++;
  moments->sum += value;
  moments->squares += value * value;
}

void dal_moments_merge(DalMoments *moments, const DalMoments *other);

/* Wilson's interval, which also holds near 0 and 1. With no trials it runs from 0 to 1. */
DalInterval dal_share_interval(guint64 hits, guint64 trials, double z);

/* The normal approximation, for large samples. Unbounded with fewer than two measurements. */
DalInterval dal_mean_interval(const DalMoments *moments, double z);

/* `one` minus `other`, for estimates from independent samples (Newcombe's method). */
DalInterval dal_interval_difference(DalInterval one, DalInterval other);

/* A difference is real only if its interval does not hold 0. */
gboolean dal_interval_holds(DalInterval interval, double value);

/* Where the share of hits falls in at least `confidence` (0.95) of all runs of `trials` trials,
 * when each has this `chance`. Exact, from the binomial distribution. */
DalInterval dal_share_spread(double chance, guint64 trials, double confidence);

/* Pearson's test: how often trials with these `chances` stray at least as far from them as
 * `counts` do. NAN until five of each kind are expected, since the test needs that many. */
double dal_fit_p_value(const guint64 *counts, const double *chances, guint n_kinds);

/* A percentage with exactly `decimals` places, so that estimates side by side show how precise they
 * are: "52.0%" beside "50.8%". */
char *dal_share_format(double share, guint decimals);
