#include "analysis/dal-lab-report.h"
#include "paint/dal-lab-charts.h"
#include "variants-test.h"

#include <math.h>

static const char *const names[] = {"One", "Other"};

static DalLabResult *run(const char *one, const char *other, DalLabPlan plan)
{
  plan.rules[0] = rules_of(one);
  plan.rules[1] = rules_of(other);

  g_autoptr(DalLab) lab = dal_lab_start(&plan);
  dal_lab_wait(lab);
  return dal_lab_get_result(lab);
}

static char *summarise(const DalLabResult *result)
{
  g_auto(GStrv) lines = dal_lab_summarise(result, names);
  return g_strjoinv("\n", lines);
}

/* Four standard errors leave room for the published figure's own error and rounding. */
static void assert_near(const DalLabResult *result, guint set, DalMeasure figure, double published)
{
  const DalInterval estimate = dal_lab_estimate(result, set, figure, 4);
  g_assert_cmpfloat(estimate.low, <, published);
  g_assert_cmpfloat(estimate.high, >, published);
}

static void test_published_figures(void)
{
  static const struct {
    const char *rules;
    double first_wins;
    double throws;
  } table[] = {
      {"modern", 0.508, 59.3},  {"open", 0.508, 91.9},
      {"thisted", 0.513, 92.6}, {"ostergaard-gaston", 0.519, 103.9},
      {"jaeren", 0.520, 62.6},  {"modern", 0.508, 59.3},
  };

  for (guint i = 0; i < G_N_ELEMENTS(table); i += 2) {
    g_autofree DalLabResult *result =
        run(table[i].rules, table[i + 1].rules,
            (DalLabPlan){.games = 10000, .seed = i, .skip_duels = i > 0});
    for (guint set = 0; set < 2; set++) {
      assert_near(result, set, DAL_MEASURE_FIRST_WINS, table[i + set].first_wins);
      assert_near(result, set, DAL_MEASURE_LENGTH, table[i + set].throws);
    }
    if (i == 0)
      assert_near(result, 0, DAL_MEASURE_CAREFUL_WINS, 0.996);
  }
}

/* Games of one throw have figures that can be counted exactly. */
static void test_first_throw(void)
{
  g_autofree DalLabResult *result =
      run("modern", "thisted", (DalLabPlan){.games = 20000, .max_throws = 1, .skip_duels = TRUE});
  const DalRules *modern = &result->plan.rules[0];
  const DalPair pair = pair_of("modern", "modern", "start");
  guint choices = 0;

  for (guint outcome = 0; outcome < 16; outcome++)
    choices += dal_pair_judge(&pair, dal_dice_outcome(&modern->game->dice, outcome)).turns[0];
  assert_near(result, 0, DAL_MEASURE_LOST_THROWS, 9.0 / 16);
  assert_near(result, 0, DAL_MEASURE_CHOICES, choices / 7.0);
}

static void test_milestones(void)
{
  g_autofree DalLabResult *pegs = run("modern", "modern,pegs=4", (DalLabPlan){.games = 200});
  g_autofree DalLabResult *race = run("hounds", "hounds-modern", (DalLabPlan){.games = 200});
  const DalTally *tallies[] = {&pegs->tallies[0], &pegs->tallies[1], &race->tallies[0]};
  const double pieces[] = {12, 4, 5};

  /* One side's pieces all go, and the other's never do. */
  for (guint i = 0; i < G_N_ELEMENTS(tallies); i++) {
    const double total = dal_lab_milestones_by(tallies[i], DAL_LAB_MAX_THROWS, DAL_Z_95).value;
    g_assert_cmpfloat(total, >, pieces[i]);
    g_assert_cmpfloat(total, <, 2 * pieces[i] - 1);
    g_assert_cmpfloat(dal_lab_milestones_by(tallies[i], 1, DAL_Z_95).value, ==, 0);
  }
}

static void test_any_number_of_threads(void)
{
  g_autofree DalLabResult *one = run("modern", "jaeren", (DalLabPlan){.games = 200, .threads = 1});
  g_autofree DalLabResult *five = run("modern", "jaeren", (DalLabPlan){.games = 200, .threads = 5});
  g_assert_cmpmem(one->tallies, sizeof one->tallies, five->tallies, sizeof five->tallies);
}

/* The agreed draw does not touch play, but the lab cannot know that. */
static void test_chance_is_not_called_real(void)
{
  enum {
    RUNS = 60
  };
  guint fooled = 0;
  guint outside[DAL_N_MEASURES] = {0};

  for (guint seed = 0; seed < RUNS; seed++) {
    g_autofree DalLabResult *result = run("modern,pegs=4", "modern,pegs=4,draw=yes",
                                          (DalLabPlan){.games = DAL_LAB_MIN_GAMES, .seed = seed});
    for (DalMeasure figure = 0; figure < DAL_N_MEASURES; figure++) {
      const DalInterval gap = dal_interval_difference(dal_lab_estimate(result, 0, figure, 1),
                                                      dal_lab_estimate(result, 1, figure, 1));
      fooled += dal_lab_compare(result, figure) != DAL_LEAN_UNCLEAR;
      outside[figure] += !dal_interval_holds(gap, 0);
    }
  }
  g_assert_cmpuint(fooled, <=, 2);
  /* Errors of the right size are exceeded about one time in three. */
  for (DalMeasure figure = 0; figure < DAL_N_MEASURES; figure++)
    g_assert_cmpfloat(fabs((double)outside[figure] / RUNS - 0.317), <, 0.2);
}

static void test_summary(void)
{
  g_autofree DalLabResult *result = run("modern", "open", (DalLabPlan){.games = 1000});
  g_autofree DalLabResult *small = run("modern", "open", (DalLabPlan){.games = 50});
  g_autofree DalLabResult *longer = run("modern", "modern,pegs=16", (DalLabPlan){.games = 1000});
  g_autofree char *size_alone = summarise(longer);
  g_autofree char *text = summarise(result);
  g_autofree char *too_few = summarise(small);

  g_assert_cmpint(dal_lab_compare(result, DAL_MEASURE_LENGTH), ==, DAL_LEAN_LOWER);
  g_assert_nonnull(strstr(text, "Games last longer under “Other”"));
  g_assert_nonnull(strstr(text, "too close to tell apart in: advantage of throwing first"));
  g_assert_null(strstr(size_alone, "differ in size"));
  g_assert_nonnull(strstr(text, "The boards differ in size"));
  g_assert_cmpstr(too_few, ==, "These are too few games for a verdict.");
}

static void test_stopping(void)
{
  const DalLabPlan plan = {{rules_of("modern"), rules_of("open")}, .games = G_MAXUINT32};
  g_autoptr(DalLab) lab = dal_lab_start(&plan);
  g_autofree DalLabResult *result = dal_lab_get_result(lab);

  while (result->tallies[1].games < DAL_LAB_MIN_GAMES * 2) {
    g_usleep(10000);
    g_free(result);
    result = dal_lab_get_result(lab);
  }
  g_assert_cmpfloat(dal_lab_estimate(result, 1, DAL_MEASURE_LENGTH, DAL_Z_95).value, >, 80);
  g_assert_cmpint(dal_lab_compare(result, DAL_MEASURE_LENGTH), ==, DAL_LEAN_UNJUDGED);
}

static void test_endless_games_are_cut_off(void)
{
  g_autofree DalLabResult *result =
      run("modern,pegs=4", "thisted", (DalLabPlan){.games = DAL_LAB_MIN_GAMES, .max_throws = 12});
  g_autofree char *text = summarise(result);

  g_assert_cmpuint(result->tallies[1].cut_off, ==, DAL_LAB_MIN_GAMES);
  g_assert_nonnull(
      strstr(text, "Under “Other”, 1,000 of 1,000 games had not ended after 12 throws"));
  g_assert_cmpint(dal_lab_compare(result, DAL_MEASURE_LENGTH), ==, DAL_LEAN_UNJUDGED);
  g_assert_null(strstr(text, "nan"));
  for (DalMeasure figure = 0; figure < DAL_N_MEASURES; figure++) {
    g_autoptr(DalChart) chart = dal_lab_chart_new(result, names, figure);
    g_autofree char *description = dal_chart_describe(chart);
    g_assert_null(strstr(description, "nan"));
  }
}

static void test_csv(void)
{
  g_autofree DalLabResult *result =
      run("modern", "modern,pegs=4", (DalLabPlan){.games = 600, .seed = 7});
  g_autoptr(GString) csv = dal_lab_to_csv(result, (const char *[]){"=1+1", "Æ, \"ø\""});
  g_auto(GStrv) rows = g_strsplit(csv->str, "\r\n", -1);
  const char *prefix = "A,'=1+1,modern,7,games-of-length,";
  guint64 games = 0;

  g_assert_cmpstr(rows[0], ==,
                  "\ufeffset,name,rules,seed,measure,throws,value,low95,high95,verdict");
  g_assert_cmpstr(rows[1], ==, "A,'=1+1,modern,7,games,,600,,,");
  g_assert_true(g_str_has_suffix(rows[5], ",higher"));
  g_assert_nonnull(strstr(csv->str, "B,\"Æ, \"\"ø\"\"\",\"modern,pegs=4\",7,games,,600,,,\r\n"));
  for (guint i = 0; rows[i]; i++)
    if (g_str_has_prefix(rows[i], prefix))
      games += g_ascii_strtoull(strchr(rows[i] + strlen(prefix), ',') + 1, NULL, 10);
  g_assert_cmpuint(games, ==, 600);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lab/published-figures", test_published_figures);
  g_test_add_func("/lab/first-throw", test_first_throw);
  g_test_add_func("/lab/milestones", test_milestones);
  g_test_add_func("/lab/any-number-of-threads", test_any_number_of_threads);
  g_test_add_func("/lab/chance-is-not-called-real", test_chance_is_not_called_real);
  g_test_add_func("/lab/summary", test_summary);
  g_test_add_func("/lab/stopping", test_stopping);
  g_test_add_func("/lab/endless-games-are-cut-off", test_endless_games_are_cut_off);
  g_test_add_func("/lab/csv", test_csv);
  return g_test_run();
}
