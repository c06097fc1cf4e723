#include "games/daldos/daldos-turns.h"

typedef struct {
  DaldosTurn *turns;
  guint count;
  guint64 seen[8]; /* a bit for each hash of a result, so that few results need a search */
} Collector;

static inline void collect(Collector *collector, DaldosTurn turn)
{
  const DaldosBoard board = turn.board;
  const guint hash = (board.own * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15)) >> 55;
  const guint64 bit = (guint64)1 << (hash % 64);

  if (collector->seen[hash / 64] & bit) {
    for (guint i = 0; i < collector->count; i++) {
      const DaldosBoard *known = &collector->turns[i].board;
      if (known->own == board.own && known->enemy == board.enemy && known->asleep == board.asleep)
        return;
    }
  }
  collector->seen[hash / 64] |= bit;
  collector->turns[collector->count++] = turn;
}

static inline void collect_single_steps(Collector *collector, const DaldosRules *rules,
                                        DaldosBoard board, guint64 movers, guint distance,
                                        guint dice)
{
  while (movers) {
    const guint from = dal_hole_set_pop(&movers);
    const guint to = daldos_ahead(rules, from, distance);
    collect(collector, (DaldosTurn){daldos_board_step(board, from, to), {from}, {to}, dice, 1});
  }
}

/* Collects the turns that play `first` and then `second`. For each peg, `played` holds the pegs
 * that it has already been paired with in the other order; this order's pairs are noted in
 * `paired`. */
static inline void collect_pairs(Collector *collector, const DaldosRules *rules, DaldosBoard board,
                                 guint first, guint second, guint dice, const guint64 *played,
                                 guint64 *paired)
{
  guint64 movers = daldos_movers(rules, board, first, first == DALDOS_DAL);

  while (movers) {
    const guint from = dal_hole_set_pop(&movers);
    const guint to = daldos_ahead(rules, from, first);
    const DaldosBoard halfway = daldos_board_step(board, from, to);
    guint64 followers = daldos_second_movers(rules, halfway, to, second) & ~played[from];

    while (followers) {
      const guint next = dal_hole_set_pop(&followers);
      const guint end = daldos_ahead(rules, next, second);
      paired[next] |= (guint64)1 << from;
      collect(
          collector,
          (DaldosTurn){daldos_board_step(halfway, next, end), {from, next}, {to, end}, dice, 2});
    }
  }
}

guint daldos_generate(const DaldosRules *rules, DaldosBoard board, guint one, guint other,
                      DaldosTurn turns[DALDOS_MAX_TURNS])
{
  Collector collector = {.turns = turns};
  guint64 paired[3 * DALDOS_MAX_PEGS + 1] = {0};

  collect_single_steps(&collector, rules, board, daldos_sum_movers(rules, board, one, other),
                       one + other, DALDOS_BOTH_DICE);
  if (one == other) {
    collect_pairs(&collector, rules, board, one, other, DALDOS_FIRST_DIE, paired, paired);
  } else {
    static const guint64 none[G_N_ELEMENTS(paired)];
    guint64 unused[G_N_ELEMENTS(paired)] = {0};
    collect_pairs(&collector, rules, board, one, other, DALDOS_FIRST_DIE, none, paired);
    collect_pairs(&collector, rules, board, other, one, DALDOS_SECOND_DIE, paired, unused);
  }
  if (collector.count > 0)
    return collector.count;

  collect_single_steps(&collector, rules, board,
                       daldos_movers(rules, board, one, one == DALDOS_DAL), one, DALDOS_FIRST_DIE);
  collect_single_steps(&collector, rules, board,
                       daldos_movers(rules, board, other, other == DALDOS_DAL), other,
                       DALDOS_SECOND_DIE);
  if (collector.count == 0)
    collect(&collector, (DaldosTurn){.board = board});
  return collector.count;
}

void daldos_list_turns(const DalRules *rules, const DalPosition *position, DalThrow throw,
                       DalTurnList *list)
{
  const DaldosRules unpacked = daldos_rules_unpack(rules);
  DaldosTurn turns[DALDOS_MAX_TURNS];

  list->count =
      daldos_generate(&unpacked, daldos_board_of(position), throw.dice[0], throw.dice[1], turns);
  for (guint i = 0; i < list->count; i++)
    daldos_turn_publish(&unpacked, position, throw, &turns[i], &list->turns[i]);
}
