/* The speed targets, in processor time on one core. */
#include "expert-helpers.h"

#include "games/daldos/daldos-game.h"

#include <time.h>

static double seconds_since(clock_t begun)
{
  return (double)(clock() - begun) / CLOCKS_PER_SEC;
}

static double games_a_second(const DalRules *rules, const char *id, guint games)
{
  const DalPlayer *player = expert_player(rules, id);
  const DalMatch match = {*rules, {player, player}, games, .threads = 1};
  const clock_t begun = clock();

  dal_match_run(&match);
  return games / seconds_since(begun);
}

static void test_random_games(void)
{
  const DalRules rules = expert_rules("modern");
  const double rate = games_a_second(&rules, "random", 100000);

  g_test_message("%.0f random games a second", rate);
  g_assert_cmpfloat(rate, >=, 76000);
}

/* Random play wakes many pegs, and so gives the widest searches. */
static double find_slowest_move(const DalRules *rules)
{
  const DalPlayer *expert = expert_player(rules, "expert");
  DalRandom lots = dal_random_new(1, 0);
  double slowest = 0;

  for (guint seed = 0; seed < 4; seed++) {
    g_autoptr(DalRecord) record = expert_play_game(rules->set->id, "random", "random", seed);
    for (guint i = 0; i < dal_record_count_turns(record); i++) {
      const DalRecordTurn *turn = dal_record_turn(record, i);
      const clock_t begun = clock();
      dal_player_play(expert, rules, &turn->before, turn->throw, &lots, DAL_EFFORT_FULL);
      const double spent = seconds_since(begun);
      slowest = MAX(slowest, spent);
    }
  }
  return slowest;
}

static void test_expert(gconstpointer set)
{
  const DalRules rules = dal_rules_new(&daldos_game, set);
  const double rate = games_a_second(&rules, "expert", 200);
  const double slowest = find_slowest_move(&rules);

  g_test_message("%.0f games a second against itself; slowest move %.0f ms", rate, 1000 * slowest);
  g_assert_cmpfloat(rate, >=, 100);
  g_assert_cmpfloat(slowest, <, 0.1);
}

int main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_set_nonfatal_assertions();
  g_test_add_func("/speed/random", test_random_games);
  for (guint i = 0; i < DALDOS_N_SETS; i++) {
    g_autofree char *path = g_strconcat("/speed/expert/", daldos_sets[i].id, NULL);
    g_test_add_data_func(path, &daldos_sets[i], test_expert);
  }
  return g_test_run();
}
