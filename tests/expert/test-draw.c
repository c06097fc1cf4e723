/* The fast random player must be as even among distinct results as a lot drawn from their list. */
#include "expert-helpers.h"

#include "core/dal-statistics.h"
#include "games/daldos/daldos-draw.h"

enum {
  DRAWS_PER_TURN = 40
};

typedef struct {
  double squares; /* Pearson's sum */
  double freedom;
} Tally;

static void check_throw(const DalRules *rules, const DalPosition *position, DalThrow throw,
                        DalRandom *random, Tally *tally)
{
  guint counts[DALDOS_MAX_TURNS] = {0};
  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);
  rules->game->list_turns(rules, position, throw, &list);

  for (guint i = 0; i < list.count * DRAWS_PER_TURN; i++) {
    DalTurn turn;
    daldos_draw_turn(rules, position, throw, random, &turn);
    const DalTurn *listed = dal_turn_list_find(&list, &turn.result);
    g_assert_nonnull(listed);
    if (counts[listed - list.turns]++ > 2)
      continue;

    DalPosition stepped = *position;
    rules->game->begin_turn(rules, &stepped, throw, NULL);
    for (guint j = 0; j < turn.n_steps; j++) {
      DalStep step;
      g_assert_true(
          dal_game_find_step(rules, &stepped, turn.steps[j].from, turn.steps[j].to, &step, NULL));
      rules->game->apply(rules, &stepped, step, NULL);
    }
    g_assert_true(dal_position_equal(&stepped, &turn.result));
    g_assert_cmpuint(turn.captured, ==, listed->captured);
  }
  for (guint i = 0; i < list.count; i++) {
    const double gap = (double)counts[i] - DRAWS_PER_TURN;
    g_assert_cmpuint(counts[i], >, 0);
    tally->squares += gap * gap / DRAWS_PER_TURN;
  }
  tally->freedom += list.count - 1;
}

static void test_even_in_games(gconstpointer rules_text)
{
  DalRandom random = dal_random_new(1, 0);
  Tally tally = {0};

  for (guint seed = 0; tally.freedom < 20000; seed++) {
    g_autoptr(DalRecord) record = expert_play_game(rules_text, "random", "random", seed);
    for (guint i = 0; i < dal_record_count_turns(record); i++) {
      const DalRecordTurn *turn = dal_record_turn(record, i);
      check_throw(&record->rules, &turn->before, turn->throw, &random, &tally);
    }
  }
  /* Five standard deviations. One result in a hundred drawn twice as often would give 0.4. */
  g_assert_cmpfloat_with_epsilon(tally.squares / tally.freedom, 1, 0.05);
}

/* a1 and b1 both enter the middle row, and sleepers make way for each other. */
static void test_even_where_ways_meet(void)
{
  const DalRules rules = expert_rules("modern");
  const DalPosition position = expert_position(&rules, "L.l.ll.L..../......L....../L........ddd:l");
  DalRandom random = dal_random_new(2, 0);
  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);

  for (guint outcome = 0; outcome < dal_dice_count_outcomes(&rules.game->dice); outcome++) {
    const DalThrow throw = dal_dice_outcome(&rules.game->dice, outcome);
    guint64 counts[DALDOS_MAX_TURNS] = {0};
    double chances[DALDOS_MAX_TURNS];

    rules.game->list_turns(&rules, &position, throw, &list);
    for (guint i = 0; i < list.count; i++)
      chances[i] = 1.0 / list.count;
    for (guint i = 0; i < 1000 * list.count; i++) {
      DalTurn turn;
      daldos_draw_turn(&rules, &position, throw, &random, &turn);
      counts[dal_turn_list_find(&list, &turn.result) - list.turns]++;
    }
    g_assert_cmpfloat(dal_fit_p_value(counts, chances, list.count), >, 1e-4);
  }
}

/* `best` prints a line of `moves`, so its steps must be the listed ones. */
static void test_listed_steps_for_people(void)
{
  g_autoptr(DalRecord) record = expert_play_game("modern", "random", "random", 1);
  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);

  for (guint i = 0; i < dal_record_count_turns(record); i++) {
    const DalRecordTurn *turn = dal_record_turn(record, i);
    record->rules.game->list_turns(&record->rules, &turn->before, turn->throw, &list);
    const DalTurn *listed = dal_turn_list_find(&list, &turn->after);
    g_assert_cmpmem(turn->steps, turn->n_steps * sizeof(DalStep), listed->steps,
                    listed->n_steps * sizeof(DalStep));
  }
}

int main(int argc, char **argv)
{
  static const char *const rules[] = {"modern", "open", "modern,pegs=4", "open,pegs=5,quick=yes",
                                      "jaeren"};

  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autofree char *path = g_strconcat("/draw/even/", rules[i], NULL);
    g_test_add_data_func(path, rules[i], test_even_in_games);
  }
  g_test_add_func("/draw/ways-meet", test_even_where_ways_meet);
  g_test_add_func("/draw/listed-steps", test_listed_steps_for_people);
  return g_test_run();
}
