#include "analysis/dal-pair-moves.h"
#include "analysis/dal-player.h"
#include "analysis/dal-twin.h"
#include "variants-test.h"

static const char *key_of(const DalPair *pair, int option)
{
  return option == DAL_NO_OPTION ? NULL : pair->rules->game->options[option].key;
}

static void assert_corresponds(const char *one, const char *other, const char *position,
                               const char *expected)
{
  const DalPair pair = pair_of(one, other, position);
  g_autofree char *text =
      pair.rules->game->notation->format_position(&pair.rules[1], &pair.positions[1]);
  g_assert_cmpstr(text, ==, expected);
}

static void test_openings_correspond(void)
{
  for (guint sizes = 0; sizes < 13 * 13; sizes++) {
    g_autofree char *one = g_strdup_printf("modern,pegs=%u", 4 + sizes / 13);
    g_autofree char *other = g_strdup_printf("modern,pegs=%u", 4 + sizes % 13);
    const DalPair pair = pair_of(one, other, "start");
    DalPosition opening;

    pair.rules->game->start(&pair.rules[1], DAL_SIDE_LIGHT, &opening);
    g_assert_true(dal_position_equal(&pair.positions[1], &opening));
    g_assert_true(dal_pair_is_level(&pair));
  }
}

static void test_distances_are_kept(void)
{
  assert_corresponds("modern", "open", "..llllllllll/L..D........./.ddddddddddd:l",
                     "..llllllllllllll/L..D............./.ddddddddddddddd:l");
  /* With no clean cut, every hole keeps its name. */
  assert_corresponds("modern", "open", "...lllllllll/...L...L..L../dddddddddddd:d",
                     "...lllllllllllll/...L...L..L....../dddddddddddddddd:d");
  /* A peg that threatens the enemy's row round the prow stays as near to it. */
  assert_corresponds("modern", "open", "..........ll/...........L./..........dd:l",
                     "..............ll/...............L./..............dd:l");
  assert_corresponds("open", "modern", "..............ll/...............L./..............dd:l",
                     "..........ll/...........L./..........dd:l");
}

static DalTwin twin_of(const char *one, const char *other, const char *position, const char *dice)
{
  const DalPair pair = pair_of(one, other, position);
  DalThrow throw = {0};
  DalTwin twin;

  g_assert_true(pair.rules->game->notation->parse_throw(dice, &throw, NULL));
  dal_twin_init(&twin, &pair);
  dal_twin_throw(&twin, throw);
  return twin;
}

/* Each move that differs, as `from-to:option:reason`. */
static void assert_marks(const DalTwin *twin, guint board, const char *expected)
{
  const DalPair pair = dal_twin_get_shown(twin);
  const DalRules *rules = &pair.rules[board];
  g_autoptr(GArray) moves = dal_pair_list_moves(&pair, board);
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < moves->len; i++) {
    const DalPairMove *move = &g_array_index(moves, DalPairMove, i);
    g_autofree char *from = rules->game->notation->format_hole(rules, move->from);
    g_autofree char *to = rules->game->notation->format_hole(rules, move->to);
    if (dal_pair_move_differs(move))
      g_string_append_printf(text, "%s%s-%s:%s:%s", text->len ? " " : "", from, to,
                             key_of(&pair, move->option),
                             move->refusal.reason ? move->refusal.reason->id : "apart");
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void step(DalTwin *twin, guint board, const char *text)
{
  DalStep parsed;
  g_assert_true(dal_notation_parse_step(&twin->now.rules[board], &twin->now.positions[board], text,
                                        &parsed, NULL));
  dal_twin_step(twin, board, parsed);
}

static void test_jumping_is_blamed(void)
{
  const DalTwin twin = twin_of("modern", "ostergaard-gaston", "start", "12");
  const DalVerdict verdict = dal_pair_judge(&twin.start, twin.throw);

  assert_marks(&twin, 0, "a3-m1:jump-own:no-jumping a2-m2:jump-own:no-jumping");
  assert_marks(&twin, 1, "");
  g_assert_cmpuint(verdict.turns[0], ==, 3);
  g_assert_cmpuint(verdict.only[0], ==, 2);
  g_assert_cmpuint(verdict.turns[1], ==, 1);
  g_assert_cmpstr(key_of(&twin.start, verdict.option), ==, "jump-own");
}

static void test_sum_is_two_steps(void)
{
  DalTwin twin = twin_of("thisted", "ostergaard-gaston", "start", "13");

  assert_marks(&twin, 0, "");
  assert_marks(&twin, 1, "");
  step(&twin, 1, "a1-m1");
  g_assert_cmpint(twin.state, ==, DAL_TWIN_AHEAD);
  g_assert_false(dal_twin_can_move(&twin, 0));
  step(&twin, 1, "m1-m4");
  g_assert_cmpint(twin.state, ==, DAL_TWIN_AGREED);

  dal_twin_throw(&twin, twin.throw);
  step(&twin, 0, "a1-m4");
  g_assert_cmpint(twin.state, ==, DAL_TWIN_AGREED);
}

static void test_capture_halfway(void)
{
  const DalTwin twin =
      twin_of("modern", "modern,stepwise=yes", "..........ll/L.D........../..........dd:l", "22");
  assert_marks(&twin, 0, "m1-m5:stepwise:apart");
  assert_marks(&twin, 1, "m1-m5:stepwise:apart");
}

static void test_sequels_part(void)
{
  DalTwin twin = twin_of("modern", "modern,extra-throw=yes", "start", "11");
  step(&twin, 0, "a1-m2");
  g_assert_cmpint(twin.state, ==, DAL_TWIN_PARTED);
  g_assert_cmpstr(key_of(&twin.now, twin.option), ==, "extra-throw");
  g_assert_cmpuint(twin.now.positions[1].side, ==, DAL_SIDE_LIGHT);
  dal_twin_carry_on(&twin);
  g_assert_cmpuint(twin.now.positions[1].side, ==, DAL_SIDE_DARK);

  twin = twin_of("hounds", "hounds-modern", "0,0,0,0,2/0,0,0,0,0:l", "2");
  assert_marks(&twin, 0, "l2-l4:five-lines:apart");
  step(&twin, 0, "l2-l4");
  g_assert_cmpstr(key_of(&twin.now, twin.option), ==, "five-lines");
  g_assert_nonnull(dal_events_find(&twin.events[1], DAL_EVENT_SLID));
}

static void check_marks(const DalTwin *twin)
{
  const DalPair pair = dal_twin_get_shown(twin);

  for (guint board = 0; board < 2; board++) {
    g_autoptr(GArray) moves = dal_pair_list_moves(&pair, board);
    for (guint i = 0; i < moves->len; i++) {
      const DalPairMove *move = &g_array_index(moves, DalPairMove, i);
      if (!dal_pair_move_differs(move))
        continue;
      if (move->option == DAL_NO_OPTION) {
        g_autofree char *one = dal_rules_format(&pair.rules[board]);
        g_autofree char *other = dal_rules_format(&pair.rules[!board]);
        g_autofree char *position = pair.rules->game->notation->format_position(
            &pair.rules[board], &twin->start.positions[board]);
        g_error("No rule explains hole %u to %u in %s between %s and %s", move->from, move->to,
                position, one, other);
      }
      g_assert_cmpuint(pair.rules[0].values[move->option], !=, pair.rules[1].values[move->option]);
    }
  }
}

/* Steps by lot on either board: no one is ever stranded, and every difference names a rule. */
static void wander(const DalRules *one, const DalRules *other, DalRandom *random)
{
  DalPair pair;
  DalTwin twin;

  dal_pair_init(&pair, one, other);
  dal_twin_init(&twin, &pair);
  for (guint throws = 0; throws < 150 && !dal_twin_is_over(&twin); throws++) {
    dal_twin_throw(&twin, dal_dice_roll(&one->game->dice, random));
    const gboolean was_level = dal_pair_is_level(&twin.start);
    while (twin.state < DAL_TWIN_AGREED) {
      DalStep steps[DAL_MAX_STEPS];
      guint board = dal_random_below(random, 2);
      board = dal_twin_can_move(&twin, board) ? board : !board;
      g_assert_true(dal_twin_can_move(&twin, board));
      if (twin.state == DAL_TWIN_MOVING && was_level)
        check_marks(&twin);
      const guint count =
          one->game->list_steps(&twin.now.rules[board], &twin.now.positions[board], steps);
      dal_twin_step(&twin, board, steps[dal_random_below(random, count)]);
    }
    if (twin.state == DAL_TWIN_PARTED && was_level)
      g_assert_cmpint(twin.option, !=, DAL_NO_OPTION);
    if (dal_rules_equal(one, other))
      g_assert_cmpint(twin.state, ==, DAL_TWIN_AGREED);
    dal_twin_carry_on(&twin);
  }
}

static void test_wandering(void)
{
  DalRandom random = dal_random_new(1, 0);

  for (guint game = 0; game < dal_games_count(); game++) {
    g_autoptr(GArray) all = list_all_rules(dal_games_get(game));
    for (guint i = 0; i < MIN(all->len * 4, 120); i++) {
      const DalRules *one = &g_array_index(all, DalRules, dal_random_below(&random, all->len));
      wander(one, &g_array_index(all, DalRules, dal_random_below(&random, all->len)), &random);
    }
  }
}

static DalTwin watch(const char *one, const char *other, guint64 seed)
{
  const DalPair pair = pair_of(one, other, "start");
  DalRandom lots = dal_random_new(seed, 1);
  DalTwin twin;

  dal_twin_init(&twin, &pair);
  for (guint throws = 0; twin.state != DAL_TWIN_PARTED && !dal_twin_is_over(&twin); throws++) {
    dal_twin_carry_on(&twin);
    g_assert_true(dal_pair_is_level(&twin.now));
    dal_twin_throw(&twin, dal_parting_throw(pair.rules->game, seed, throws));
    if (twin.state == DAL_TWIN_MOVING) {
      const DalTwinTurn choice = dal_parting_choose(&twin.start, twin.throw, &lots);
      dal_twin_play(&twin, &choice);
    }
  }
  return twin;
}

static void test_same_dice(void)
{
  for (guint64 seed = 0; seed < 20; seed++) {
    DalTwin twin = watch("modern", "modern,draw=yes", seed);
    g_assert_cmpint(twin.state, ==, DAL_TWIN_AGREED);

    twin = watch("modern", "modern,pegs=16", seed);
    g_assert_cmpstr(key_of(&twin.now, twin.option), ==, "pegs");

    twin = watch("modern", "modern,extra-throw=yes", seed);
    if (twin.state == DAL_TWIN_PARTED)
      g_assert_cmpuint(dal_throw_total(twin.throw), ==, 2);

    twin = watch("open", "thisted", seed);
    g_assert_cmpstr(key_of(&twin.now, twin.option), ==, "jump-own");
    g_assert_false(dal_pair_is_level(&twin.now));
  }
}

static void test_search_finds_each_rule(void)
{
  static const char *const cases[][3] = {
      {"modern", "modern,jump-own=no", "jump-own"},
      {"modern", "modern,extra-throw=yes", "extra-throw"},
      {"thisted", "thisted,wake-in-order=yes", "wake-in-order"},
      {"thisted", "thisted,stepwise=yes", "stepwise"},
      {"modern", "modern,quick=yes", "quick"},
      {"hounds", "hounds,wrap=yes", "wrap"},
      {"hounds", "hounds,five-lines=yes", "five-lines"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    const DalRules rules[] = {rules_of(cases[i][0]), rules_of(cases[i][1])};
    DalFinding finding;
    g_assert_true(dal_parting_search(rules, i, DAL_NO_OPTION, NULL, &finding));
    g_assert_cmpstr(key_of(&finding.pair, finding.option), ==, cases[i][2]);
    g_assert_true(dal_pair_is_level(&finding.pair));
    g_assert_true(dal_pair_judge(&finding.pair, finding.throw).disagrees);
  }
}

static void test_search_varies_and_ends(void)
{
  const DalRules many[] = {rules_of("modern"), rules_of("ostergaard-gaston")};
  const DalRules alike[] = {rules_of("modern"), rules_of("modern,draw=yes")};
  const int stop = TRUE;
  DalFinding first;
  DalFinding second;

  g_assert_true(dal_parting_search(many, 1, DAL_NO_OPTION, NULL, &first));
  g_assert_true(dal_parting_search(many, 1, first.option, NULL, &second));
  g_assert_cmpint(first.option, !=, second.option);
  g_assert_false(dal_parting_search(alike, 1, DAL_NO_OPTION, NULL, &first));
  g_assert_false(dal_parting_search(many, 1, DAL_NO_OPTION, &stop, &first));
}

static void test_first_sight(void)
{
  for (guint i = 0; i < dal_games_count(); i++) {
    const DalVariety *variety = dal_variety_for(dal_games_get(i));
    const DalTwin twin =
        twin_of(variety->pair[0], variety->pair[1], variety->first_position, variety->first_throw);
    g_assert_cmpint(dal_pair_judge(&twin.start, twin.throw).disagrees, ==,
                    variety->n_differences > 0);
  }
}

static void test_setting_up(void)
{
  DalPair pair = pair_of("modern", "open", "start");
  const DalPair before = pair;
  g_autoptr(GError) error = NULL;
  DalHole a1 = 0;
  DalHole b1 = 0;
  DalHole m5 = 0;

  dal_notation_parse_hole(&pair.rules[0], "a1", &a1, NULL);
  dal_notation_parse_hole(&pair.rules[0], "b1", &b1, NULL);
  dal_notation_parse_hole(&pair.rules[0], "m5", &m5, NULL);
  g_assert_false(dal_pair_shift_piece(&pair, 0, a1, b1, &error));
  g_assert_cmpstr(error->message, ==, "A hole has room for only one peg.");
  g_assert_true(dal_position_equal(&pair.positions[0], &before.positions[0]));

  g_assert_true(dal_pair_shift_piece(&pair, 0, a1, m5, NULL));
  g_assert_true(dal_pair_shift_piece(&pair, 0, b1, b1, NULL));
  g_autofree char *text =
      pair.rules->game->notation->format_position(&pair.rules[1], &pair.positions[1]);
  g_assert_cmpstr(text, ==, ".lllllllllllllll/....L............/Dddddddddddddddd:l");
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pair/openings-correspond", test_openings_correspond);
  g_test_add_func("/pair/distances-are-kept", test_distances_are_kept);
  g_test_add_func("/pair/jumping-is-blamed", test_jumping_is_blamed);
  g_test_add_func("/pair/sum-is-two-steps", test_sum_is_two_steps);
  g_test_add_func("/pair/capture-halfway", test_capture_halfway);
  g_test_add_func("/pair/sequels-part", test_sequels_part);
  g_test_add_func("/pair/wandering", test_wandering);
  g_test_add_func("/pair/same-dice", test_same_dice);
  g_test_add_func("/pair/search-finds-each-rule", test_search_finds_each_rule);
  g_test_add_func("/pair/search-varies-and-ends", test_search_varies_and_ends);
  g_test_add_func("/pair/first-sight", test_first_sight);
  g_test_add_func("/pair/setting-up", test_setting_up);
  return g_test_run();
}
