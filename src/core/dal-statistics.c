#include "core/dal-statistics.h"

#include "core/dal-format.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LEAST_EXPECTED = 5
};

void dal_moments_merge(DalMoments *moments, const DalMoments *other)
{
  moments->count += other->count;
  moments->sum += other->sum;
  moments->squares += other->squares;
}

DalInterval dal_share_interval(guint64 hits, guint64 trials, double z)
{
  if (trials == 0)
    return (DalInterval){0, 0, 1};

  const double n = (double)trials;
  const double share = (double)hits / n;
  const double pull = z * z / n;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = z * sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
  return (DalInterval){share, hits == 0 ? 0 : centre - reach, hits == trials ? 1 : centre + reach};
}

DalInterval dal_mean_interval(const DalMoments *moments, double z)
{
  if (moments->count < 2)
    return (DalInterval){moments->sum, -INFINITY, INFINITY};

  const double n = (double)moments->count;
  const double mean = moments->sum / n;
  const double variance = fmax(0, moments->squares - moments->sum * mean) / (n - 1);
  const double reach = z * sqrt(variance / n);
  return (DalInterval){mean, mean - reach, mean + reach};
}

DalInterval dal_interval_difference(DalInterval one, DalInterval other)
{
  const double value = one.value - other.value;
  return (DalInterval){value, value - hypot(one.value - one.low, other.high - other.value),
                       value + hypot(one.high - one.value, other.value - other.low)};
}

gboolean dal_interval_holds(DalInterval interval, double value)
{
  return interval.low <= value && value <= interval.high;
}

static double log_factorial(double n)
{
  int sign = 0;
  return lgamma_r(n + 1, &sign);
}

/* The most hits that can be cut from the low end while losing no more than `tail`. */
static double lowest_likely_count(double chance, double n, double tail)
{
  /* Counts more than eight standard deviations out weigh nothing that a double could show. */
  double count = fmax(0, floor(n * chance - 8 * sqrt(n * chance * (1 - chance)) - 8));
  double mass = exp(log_factorial(n) - log_factorial(count) - log_factorial(n - count) +
                    count * log(chance) + (n - count) * log1p(-chance));
  double below = mass;

  while (below <= tail && count < n) {
    mass *= (n - count) / (count + 1) * chance / (1 - chance);
    below += mass;
    count++;
  }
  return count;
}

DalInterval dal_share_spread(double chance, guint64 trials, double confidence)
{
  if (chance <= 0 || chance >= 1)
    return (DalInterval){chance, chance, chance};
  if (trials == 0)
    return (DalInterval){chance, 0, 1};

  const double n = (double)trials;
  const double tail = (1 - confidence) / 2;
  return (DalInterval){chance, lowest_likely_count(chance, n, tail) / n,
                       1 - lowest_likely_count(1 - chance, n, tail) / n};
}

/* The upper tail of the chi-squared distribution, built up two degrees of freedom at a time. */
static double chi_squared_tail(double statistic, guint freedom)
{
  if (statistic <= 0)
    return 1;

  const double half = statistic / 2;
  double tail = freedom % 2 ? erfc(sqrt(half)) : 0;
  for (guint done = freedom % 2; done < freedom; done += 2)
    tail += exp(done / 2.0 * log(half) - half - log_factorial(done / 2.0));
  return fmin(tail, 1);
}

double dal_fit_p_value(const guint64 *counts, const double *chances, guint n_kinds)
{
  g_return_val_if_fail(n_kinds > 1, NAN);

  double total = 0;
  for (guint i = 0; i < n_kinds; i++)
    total += (double)counts[i];

  double statistic = 0;
  for (guint i = 0; i < n_kinds; i++) {
    const double expected = total * chances[i];
    if (expected < LEAST_EXPECTED)
      return NAN;
    statistic += pow((double)counts[i] - expected, 2) / expected;
  }
  return chi_squared_tail(statistic, n_kinds - 1);
}

char *dal_share_format(double share, guint decimals)
{
  g_autofree char *number = dal_format_number(share * 100, decimals);
  return g_strdup_printf(C_("percentage", "%s%%"), number);
}
