/* Where pegs jump their own and take a sum in one step, a turn with both dice is one of three
 * kinds:
 *
 *   a sum     one peg takes both dice. An awake peg that makes way for another gives the same
 * result. a relay   a sleeper wakes, and another peg lands in the hole that it left. a pair    two
 * pegs each land on a hole that held no own peg.
 *
 * Each sum and each relay is a result of its own. A lot is drawn among them and all pairs of
 * movers, and drawn again if the pair is illegal or is the second way to its result. Other rules
 * leave so few turns that listing them is quick. */
#include "games/daldos/daldos-draw.h"

#include "core/dal-vector.h"

typedef struct {
  guint dice[2];
  guint64 movers[2];
  guint64 sums;
  guint64 relays; /* the pegs that follow a sleeper */
} Options;

static inline guint nth_hole(guint64 holes, guint number)
{
  for (; number > 0; number--)
    holes &= holes - 1;
  return (guint)__builtin_ctzll(holes);
}

static inline Options find_options(const DaldosRules *rules, DaldosBoard board, DalThrow throw)
{
  const guint one = throw.dice[0];
  const guint other = throw.dice[1];
  const guint follow = MAX(one, other);
  Options options = {
      .dice = {one, other},
      .movers = {daldos_movers(rules, board, one, one == DALDOS_DAL),
                 daldos_movers(rules, board, other, other == DALDOS_DAL)},
      .sums = daldos_sum_movers(rules, board, one, other),
  };

  /* Sleepers are among the movers only with a dal, and the follower takes the other die. */
  const guint64 waking = (options.movers[0] | options.movers[1]) & board.asleep;
  options.relays =
      (waking >> follow) & (follow == DALDOS_DAL ? board.own : board.own & ~board.asleep);
  return options;
}

static inline DaldosTurn make_steps(const DaldosRules *rules, DaldosBoard board, guint from,
                                    guint die, guint next, guint next_die, guint first_dice)
{
  const guint to = daldos_ahead(rules, from, die);
  const guint end = daldos_ahead(rules, next, next_die);
  return (DaldosTurn){daldos_board_step(daldos_board_step(board, from, to), next, end),
                      {from, next},
                      {to, end},
                      first_dice,
                      2};
}

/* Two pegs can swap dice and give the same result: with a double, and when one comes from each
 * outer row into the same holes of the middle row. The way with the lower peg first stands for
 * both. */
static inline gboolean pair_counts(const DaldosRules *rules, const Options *options, guint first,
                                   guint second)
{
  const guint least = MIN(options->dice[0], options->dice[1]);

  if (first == second ||
      daldos_ahead(rules, first, options->dice[0]) == daldos_ahead(rules, second, options->dice[1]))
    return FALSE;
  const gboolean can_swap =
      (options->movers[0] >> second & options->movers[1] >> first & 1) &&
      (options->dice[0] == options->dice[1] ||
       daldos_ahead(rules, first, least) == daldos_ahead(rules, second, least));
  return !can_swap || first < second;
}

/* Needs a sum or a relay, so that some lot is sure to count. */
static inline DaldosTurn draw_lots(const DaldosRules *rules, DaldosBoard board,
                                   const Options *options, DalRandom *random)
{
  const guint one = options->dice[0];
  const guint other = options->dice[1];
  const guint n_sums = dal_hole_set_count(options->sums);
  const guint n_singles = n_sums + dal_hole_set_count(options->relays);
  const guint n_first = dal_hole_set_count(options->movers[0]);
  const guint n_second = dal_hole_set_count(options->movers[1]);
  guint lot;

  while ((lot = dal_random_below(random, n_singles + n_first * n_second)) >= n_singles) {
    const guint first = nth_hole(options->movers[0], (lot - n_singles) / n_second);
    const guint second = nth_hole(options->movers[1], (lot - n_singles) % n_second);
    if (pair_counts(rules, options, first, second))
      return make_steps(rules, board, first, one, second, other, DALDOS_FIRST_DIE);
  }
  if (lot < n_sums) {
    const guint from = nth_hole(options->sums, lot);
    const guint to = daldos_ahead(rules, from, one + other);
    return (DaldosTurn){daldos_board_step(board, from, to), {from}, {to}, DALDOS_BOTH_DICE, 1};
  }
  const guint follower = nth_hole(options->relays, lot - n_sums);
  return make_steps(rules, board, follower + MAX(one, other), DALDOS_DAL, follower, MAX(one, other),
                    one == DALDOS_DAL ? DALDOS_FIRST_DIE : DALDOS_SECOND_DIE);
}

static inline DaldosTurn draw_turn(const DaldosRules *rules, DaldosBoard board, DalThrow throw,
                                   DalRandom *random)
{
  if (rules->jump_own && !rules->stepwise && !rules->wake_in_order) {
    const Options options = find_options(rules, board, throw);
    if (options.sums | options.relays)
      return draw_lots(rules, board, &options, random);
    if (!(options.movers[0] | options.movers[1]))
      return (DaldosTurn){.board = board};
  }

  DaldosTurn turns[DALDOS_MAX_TURNS];
  const guint count = daldos_generate(rules, board, throw.dice[0], throw.dice[1], turns);
  return turns[dal_random_below(random, count)];
}

DAL_TUNED static void draw_and_publish(const DalRules *rules, const DalPosition *position,
                                       DalThrow throw, DalRandom *random, DalTurn *turn)
{
  const DaldosRules unpacked = daldos_rules_unpack(rules);
  const DaldosTurn drawn = draw_turn(&unpacked, daldos_board_of(position), throw, random);

  daldos_turn_publish(&unpacked, position, throw, &drawn, turn);
}

void daldos_draw_turn(const DalRules *rules, const DalPosition *position, DalThrow throw,
                      DalRandom *random, DalTurn *turn)
{
  draw_and_publish(rules, position, throw, random, turn);
}
