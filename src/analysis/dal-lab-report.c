#include "analysis/dal-lab-report.h"

#include "analysis/dal-variety.h"
#include "core/dal-csv.h"
#include "core/dal-format.h"
#include "core/dal-statistics.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  const char *key;
  const char *title;
  const char *explanation;
  const char *finding;
  guint decimals;
  gboolean is_share;
} FigureWords;

static const FigureWords figures[DAL_N_MEASURES] = {
    {"length", N_("Length of a game"),
     N_("Throws from the start to the win. The chart leaves out the very longest games."),
     /* Translators: a rule set, its figure, the other set's figure, and the other set. */
     N_("Games last longer under “%s”: %s throws, against %s under “%s”."), 1},
    {"first-wins", N_("Advantage of throwing first"),
     N_("How often the side that throws first wins."),
     /* Translators: a rule set, its figure, the other set's figure, and the other set. */
     N_("The side that throws first wins more often under “%s”: %s, against %s under “%s”."), 1,
     TRUE},
    {"lost-throws", N_("Lost throws"), N_("The share of throws that allow no move."),
     /* Translators: a rule set, its figure, the other set's figure, and the other set. */
     N_("More throws are lost under “%s”: %s, against %s under “%s”."), 1, TRUE},
    {"choices", N_("Choices a turn"), N_("Different ways to play a throw, when there is any."),
     /* Translators: a rule set, its figure, the other set's figure, and the other set. */
     N_("There is more to choose from under “%s”: %s ways to play a throw, against %s under “%s”."),
     2},
    {"early-captures", N_("Captures over time"),
     /* Translators: %s is a number such as 40. */
     N_("Captures by both sides. The figures are for the first %s throws."),
     /* Translators: a rule set, its figure, a number such as 40, the other set's figure, and the
        other set. */
     N_("There are more early captures under “%s”: on average %s pieces in the first %s throws, against %s under “%s”."),
     2},
    {"careful-wins", N_("Careful against careless"),
     N_("How often a careful player beats a careless one."),
     /* Translators: a rule set, its figure, the other set's figure, and the other set. */
     N_("Care pays better under “%s”: the careful player wins %s, against %s under “%s”."), 1,
     TRUE},
};

static const FigureWords bearing_off = {
    "early-borne-off", N_("Pieces borne off over time"),
    /* Translators: %s is a number such as 40. */
    N_("Pieces borne off by both sides. The figures are for the first %s throws."),
    /* Translators: a rule set, its figure, a number such as 40, the other set's figure, and the
       other set. */
    N_("More pieces are borne off early under “%s”: on average %s in the first %s throws, against %s under “%s”."),
    2};

static const FigureWords *words_for(DalMeasure figure, const DalGame *game)
{
  if (figure == DAL_MEASURE_MILESTONES && dal_variety_for(game)->milestone == DAL_EVENT_BORNE_OFF)
    return &bearing_off;
  return &figures[figure];
}

const char *dal_measure_get_title(DalMeasure figure, const DalGame *game)
{
  return _(words_for(figure, game)->title);
}

char *dal_measure_explain(DalMeasure figure, const DalGame *game)
{
  const char *text = _(words_for(figure, game)->explanation);
  g_autofree char *early = dal_format_number(dal_variety_for(game)->early, 0);
  return figure == DAL_MEASURE_MILESTONES ? g_strdup_printf(text, early) : g_strdup(text);
}

gboolean dal_measure_is_share(DalMeasure figure)
{
  return figures[figure].is_share;
}

static char *format_value(DalMeasure figure, double value, guint more_decimals)
{
  const guint decimals = figures[figure].decimals + more_decimals;
  return figures[figure].is_share ? dal_share_format(value, decimals)
                                  : dal_format_number(value, decimals);
}

char *dal_lab_format_estimate(const DalLabResult *result, guint set, DalMeasure figure)
{
  const DalInterval estimate = dal_lab_estimate(result, set, figure, DAL_Z_95);
  if (isnan(estimate.value))
    return g_strdup("–");

  /* A share that is not quite 100% must not be rounded to it. */
  const guint more = figures[figure].is_share && estimate.value > 0.999;
  g_autofree char *value = format_value(figure, estimate.value, more);
  g_autofree char *low = format_value(figure, estimate.low, more);
  g_autofree char *high = format_value(figure, estimate.high, more);
  /* Translators: an estimate and its confidence interval, as in “59.3 (59.0 to 59.6)”. */
  return g_strdup_printf(C_("estimate", "%s (%s to %s)"), value, low, high);
}

static char *tell_finding(const DalLabResult *result, const char *const names[2], DalMeasure figure,
                          guint higher)
{
  const double top = dal_lab_estimate(result, higher, figure, DAL_Z_95).value;
  const double bottom = dal_lab_estimate(result, !higher, figure, DAL_Z_95).value;
  const double gap = (top - bottom) * (figures[figure].is_share ? 100 : 1);
  /* Two figures that are said to differ must not be printed alike. */
  const guint more = gap < 2 * pow(10, -(double)figures[figure].decimals) ||
                     (figures[figure].is_share && top > 0.999);
  g_autofree char *high = format_value(figure, top, more);
  g_autofree char *low = format_value(figure, bottom, more);
  const DalGame *game = result->plan.rules[0].game;
  const char *finding = _(words_for(figure, game)->finding);
  g_autofree char *early = dal_format_number(dal_variety_for(game)->early, 0);

  if (figure == DAL_MEASURE_MILESTONES)
    return g_strdup_printf(finding, names[higher], high, early, low, names[!higher]);
  return g_strdup_printf(finding, names[higher], high, low, names[!higher]);
}

/* The board's size would be taken for an effect of the other rules. */
static void tell_sizes(const DalRules rules[2], GPtrArray *lines)
{
  const DalGame *game = rules[0].game;
  guint n_different = 0;

  for (guint i = 0; i < game->n_options; i++)
    n_different += rules[0].values[i] != rules[1].values[i];
  if (n_different > 1 && game->count_holes(&rules[0]) != game->count_holes(&rules[1]))
    g_ptr_array_add(
        lines,
        g_strdup(_(
            "The boards differ in size, which by itself changes the figures. To test only the other rules, give both sets the same number of pegs.")));
}

static gboolean is_real(DalLean lean)
{
  return lean == DAL_LEAN_HIGHER || lean == DAL_LEAN_LOWER;
}

static gboolean does_start_matter(const DalLabResult *result)
{
  return is_real(dal_lab_judge_start(result, 0)) || is_real(dal_lab_judge_start(result, 1));
}

static void tell_cut_offs(const DalLabResult *result, const char *const names[2], GPtrArray *lines)
{
  g_autofree char *limit = dal_format_number(result->plan.max_throws, 0);

  for (guint set = 0; set < 2; set++) {
    const DalTally *tally = &result->tallies[set];
    if (tally->cut_off + tally->duels_cut_off == 0)
      continue;
    g_autofree char *count =
        dal_format_count(tally->cut_off + tally->duels_cut_off, tally->games + tally->duels);
    /* Translators: a rule set, a count such as “3 of 2,000”, and a number such as 5,000. */
    g_ptr_array_add(
        lines,
        g_strdup_printf(
            _("Under “%s”, %s games had not ended after %s throws and were cut off. The figures that they would bend get no verdict."),
            names[set], count, limit));
  }
}

static void tell_comparisons(const DalLabResult *result, const char *const names[2],
                             GPtrArray *lines)
{
  g_autoptr(GString) unclear = g_string_new(NULL);

  for (DalMeasure figure = 0; figure < DAL_N_MEASURES; figure++) {
    const DalLean lean = dal_lab_compare(result, figure);
    /* tell_starts() then speaks of this gap. */
    const gboolean comes_later = figure == DAL_MEASURE_FIRST_WINS && does_start_matter(result);
    if (is_real(lean)) {
      g_ptr_array_add(lines, tell_finding(result, names, figure, lean == DAL_LEAN_LOWER));
    } else if (lean == DAL_LEAN_UNCLEAR && !comes_later) {
      g_autofree char *title =
          g_utf8_strdown(dal_measure_get_title(figure, result->plan.rules[0].game), -1);
      g_string_append_printf(unclear, "%s%s", unclear->len ? ", " : "", title);
    }
  }
  if (dal_rules_equal(&result->plan.rules[0], &result->plan.rules[1]))
    g_ptr_array_add(
        lines,
        g_strdup(_("The two sets have the same rules, so every gap between them is chance.")));
  else if (unclear->len > 0)
    /* Translators: %s is a list of things that were measured. */
    g_ptr_array_add(
        lines,
        g_strdup_printf(
            _("The two sets are too close to tell apart in: %s. More games may show a small difference."),
            unclear->str));
}

static void tell_starts(const DalLabResult *result, const char *const names[2], GPtrArray *lines)
{
  g_autofree char *first =
      dal_share_format(dal_lab_estimate(result, 0, DAL_MEASURE_FIRST_WINS, DAL_Z_95).value, 1);
  g_autofree char *second =
      dal_share_format(dal_lab_estimate(result, 1, DAL_MEASURE_FIRST_WINS, DAL_Z_95).value, 1);

  for (guint set = 0; set < 2; set++) {
    const DalLean lean = dal_lab_judge_start(result, set);
    if (!is_real(lean))
      continue;
    /* Translators: a rule set and a percentage. */
    g_ptr_array_add(
        lines, g_strdup_printf(lean == DAL_LEAN_HIGHER
                                   ? _("Under “%s”, it helps to throw first: that side wins %s.")
                                   : _("Under “%s”, it hurts to throw first: that side wins %s."),
                               names[set], set == 0 ? first : second));
  }
  if (does_start_matter(result) &&
      dal_lab_compare(result, DAL_MEASURE_FIRST_WINS) == DAL_LEAN_UNCLEAR &&
      !dal_rules_equal(&result->plan.rules[0], &result->plan.rules[1]))
    /* Translators: two percentages. */
    g_ptr_array_add(
        lines,
        g_strdup_printf(
            _("Throwing first may well count the same under both sets: the gap between %s and %s could be chance."),
            first, second));
}

GStrv dal_lab_summarise(const DalLabResult *result, const char *const names[2])
{
  GPtrArray *lines = g_ptr_array_new();

  tell_cut_offs(result, names, lines);
  if (!dal_lab_result_is_complete(result)) {
    g_ptr_array_add(
        lines,
        g_strdup(_(
            "There is no verdict until all the games are played. Stopping when a gap looks large would fool us.")));
  } else if (result->plan.games < DAL_LAB_MIN_GAMES) {
    g_ptr_array_add(lines, g_strdup(_("These are too few games for a verdict.")));
  } else {
    tell_sizes(result->plan.rules, lines);
    tell_comparisons(result, names, lines);
    tell_starts(result, names, lines);
  }
  g_ptr_array_add(lines, NULL);
  return (GStrv)g_ptr_array_free(lines, FALSE);
}

typedef struct {
  GString *csv;
  const DalLabResult *result;
  guint set;
  const char *name;
} Table;

static void add_row(const Table *table, const char *measure, double throws, DalInterval interval,
                    const char *verdict)
{
  g_autofree char *rules = dal_rules_format(&table->result->plan.rules[table->set]);
  g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, table->result->plan.seed);

  dal_csv_add_text(table->csv, table->set == 0 ? "A" : "B");
  dal_csv_add_text(table->csv, table->name);
  dal_csv_add_text(table->csv, rules);
  dal_csv_add_text(table->csv, seed);
  dal_csv_add_text(table->csv, measure);
  dal_csv_add_number(table->csv, throws);
  dal_csv_add_number(table->csv, interval.value);
  dal_csv_add_number(table->csv, interval.low);
  dal_csv_add_number(table->csv, interval.high);
  dal_csv_add_text(table->csv, verdict);
  dal_csv_end_row(table->csv);
}

static void add_count(const Table *table, const char *measure, double throws, guint64 count)
{
  add_row(table, measure, throws, (DalInterval){(double)count, NAN, NAN}, NULL);
}

static const char *name_lean(DalLean lean, guint set)
{
  if (lean == DAL_LEAN_UNJUDGED || lean == DAL_LEAN_UNCLEAR)
    return lean == DAL_LEAN_UNCLEAR ? "unclear" : "unjudged";
  return (lean == DAL_LEAN_HIGHER) == (set == 0) ? "higher" : "lower";
}

static void add_set(const Table *table)
{
  const DalTally *tally = &table->result->tallies[table->set];
  const DalGame *game = table->result->plan.rules[0].game;
  const guint longest = dal_lab_length_quantile(tally, 1);
  const char *running =
      dal_variety_for(game)->milestone == DAL_EVENT_CAPTURED ? "captures-by" : "borne-off-by";

  add_count(table, "games", NAN, tally->games);
  add_count(table, "games-cut-off", table->result->plan.max_throws, tally->cut_off);
  add_count(table, "duels", NAN, tally->duels);
  add_count(table, "duels-cut-off", table->result->plan.max_throws, tally->duels_cut_off);
  for (DalMeasure figure = 0; figure < DAL_N_MEASURES; figure++)
    add_row(table, words_for(figure, game)->key,
            figure == DAL_MEASURE_MILESTONES ? (double)dal_variety_for(game)->early : NAN,
            dal_lab_estimate(table->result, table->set, figure, DAL_Z_95),
            name_lean(dal_lab_compare(table->result, figure), table->set));
  for (guint throws = 1; throws <= longest; throws++)
    add_count(table, "games-of-length", throws, tally->lengths[throws]);
  for (guint throws = 1; throws <= longest; throws++)
    add_row(table, running, throws, dal_lab_milestones_by(tally, throws, DAL_Z_95), NULL);
}

GString *dal_lab_to_csv(const DalLabResult *result, const char *const names[2])
{
  GString *csv = dal_csv_new();

  dal_csv_add_row(csv, "set", "name", "rules", "seed", "measure", "throws", "value", "low95",
                  "high95", "verdict", NULL);
  for (guint set = 0; set < 2; set++)
    add_set(&(Table){csv, result, set, names[set]});
  return csv;
}
