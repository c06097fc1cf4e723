#include "paint/dal-lab-charts.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MOST_COLUMNS = 30
};

/* The rare longest games would squeeze all the others into a corner. */
static const double share_shown = 0.98;

static guint find_span(const DalLabResult *result)
{
  const guint first = dal_lab_length_quantile(&result->tallies[0], share_shown);
  const guint second = dal_lab_length_quantile(&result->tallies[1], share_shown);
  return MAX(MAX(first, second), MOST_COLUMNS);
}

/* A round number of throws for each column. */
static guint choose_step(guint span)
{
  static const guint steps[] = {2, 4, 5, 10, 20, 50, 100, 200};
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS(steps) && steps[i] * MOST_COLUMNS < span)
    i++;
  return steps[i];
}

static void add_lengths(DalChart *chart, const DalLabResult *result, guint set, const char *name)
{
  const DalTally *tally = &result->tallies[set];
  const guint span = find_span(result);
  const guint step = choose_step(span);
  const guint64 finished = MAX(tally->games - tally->cut_off, 1);
  DalSeries *series = dal_chart_add_series(chart, DAL_SERIES_HISTOGRAM, name);

  for (guint column = 0; column * step < span; column++) {
    const guint start = column * step;
    guint64 games = 0;
    for (guint throws = start + 1; throws <= MIN(start + step, DAL_LAB_MAX_THROWS); throws++)
      games += tally->lengths[throws];
    dal_series_add(series, start + step / 2.0, (double)games / (double)finished);
    if (set == 0) {
      /* Translators: the range of a histogram's column, as in “Games of 51 to 60 throws”. */
      g_autofree char *note =
          g_strdup_printf(_("Games of %u to %u throws"), start + 1, start + step);
      dal_chart_note_column(chart, column, note);
    }
  }
}

static void add_milestones(DalChart *chart, const DalLabResult *result, guint set, const char *name)
{
  const guint span = find_span(result);
  const guint step = choose_step(span);
  DalSeries *series = dal_chart_add_series(chart, DAL_SERIES_LINE, name);

  for (guint throws = 0; throws < span + step; throws += step) {
    const DalInterval mean = dal_lab_milestones_by(&result->tallies[set], throws, DAL_Z_95);
    dal_series_add_interval(series, throws, isnan(mean.value) ? (DalInterval){0, NAN, NAN} : mean);
  }
}

/* Shares near a half or near all would look alike as bars from 0, so they are dots. */
static void add_estimate(DalChart *chart, const DalLabResult *result, guint set, const char *name,
                         DalMeasure figure)
{
  const gboolean as_dot = figure == DAL_MEASURE_FIRST_WINS || figure == DAL_MEASURE_CAREFUL_WINS;
  const DalInterval estimate = dal_lab_estimate(result, set, figure, DAL_Z_95);
  DalSeries *series = dal_chart_add_series(chart, as_dot ? DAL_SERIES_DOTS : DAL_SERIES_BARS, name);

  /* Each set is a series in one column, so that it has the same look in all the charts. */
  dal_series_add_interval(series, 0, isnan(estimate.value) ? (DalInterval){0, NAN, NAN} : estimate);
  if (set == 0)
    dal_chart_name_column(chart, 0, chart->title);
}

DalChart *dal_lab_chart_new(const DalLabResult *result, const char *const names[2],
                            DalMeasure figure)
{
  const gboolean over_time = figure == DAL_MEASURE_LENGTH || figure == DAL_MEASURE_MILESTONES;
  DalChart *chart = dal_chart_new(dal_measure_get_title(figure, result->plan.rules[0].game),
                                  over_time ? C_("chart axis", "Throws") : NULL, NULL);

  chart->y.percent = dal_measure_is_share(figure) || figure == DAL_MEASURE_LENGTH;
  chart->y.decimals = chart->y.percent ? 1 : 2;
  for (guint set = 0; set < 2; set++) {
    if (figure == DAL_MEASURE_LENGTH)
      add_lengths(chart, result, set, names[set]);
    else if (figure == DAL_MEASURE_MILESTONES)
      add_milestones(chart, result, set, names[set]);
    else
      add_estimate(chart, result, set, names[set], figure);
  }
  if (figure == DAL_MEASURE_FIRST_WINS || figure == DAL_MEASURE_CAREFUL_WINS)
    dal_chart_add_guide(chart, FALSE, 0.5, _("Even chances"));
  if (figure == DAL_MEASURE_CAREFUL_WINS)
    chart->y.max = 1;
  return chart;
}
