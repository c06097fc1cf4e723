/* The Daldøs board as bitboards, and the rule for a single step.
 *
 * A side sees the board along its own route. With N pegs, bits 0 to N-1 are its home row from the
 * prow end, bits N to 2N the middle row from the stern, and bits 2N+1 to 3N the enemy's row from
 * the prow end. Moving is a shift, and changing sides swaps the two outer rows. A DalHole is the
 * bit number in light's view. */
#pragma once

#include "games/daldos/daldos-game.h"

/* DalRules, unpacked for the inner loops. */
typedef struct {
  guint pegs;
  guint holes;    /* 3N + 1 */
  guint loop;     /* 2N + 1: the length of a lap, and the first bit of the enemy's row */
  guint lost_at;  /* a side with this many pegs or fewer has lost */
  guint64 all;    /* every hole */
  guint64 home;   /* the home row */
  guint64 middle; /* the middle row */
  gboolean jump_own;
  gboolean extra_throw;
  gboolean wake_in_order;
  gboolean stepwise;
} DaldosRules;

/* All three in the view of the side that owns `own`. */
typedef struct {
  guint64 own;
  guint64 enemy;
  guint64 asleep; /* of both sides */
} DaldosBoard;

static inline DaldosRules daldos_rules_unpack(const DalRules *rules)
{
  const guint pegs = rules->values[DALDOS_OPTION_PEGS];
  const guint64 one = 1;
  return (DaldosRules){
      .pegs = pegs,
      .holes = 3 * pegs + 1,
      .loop = 2 * pegs + 1,
      .lost_at = rules->values[DALDOS_OPTION_QUICK],
      .all = (one << (3 * pegs + 1)) - 1,
      .home = (one << pegs) - 1,
      .middle = ((one << (pegs + 1)) - 1) << pegs,
      .jump_own = rules->values[DALDOS_OPTION_JUMP_OWN],
      .extra_throw = rules->values[DALDOS_OPTION_EXTRA_THROW],
      .wake_in_order = rules->values[DALDOS_OPTION_WAKE_IN_ORDER],
      .stepwise = rules->values[DALDOS_OPTION_STEPWISE],
  };
}

/* The same holes as the other side sees them. */
static inline guint64 daldos_flip(const DaldosRules *rules, guint64 holes)
{
  return (holes & rules->middle) | (holes & rules->home) << rules->loop | holes >> rules->loop;
}

static inline DaldosBoard daldos_board_flip(const DaldosRules *rules, DaldosBoard board)
{
  return (DaldosBoard){daldos_flip(rules, board.enemy), daldos_flip(rules, board.own),
                       daldos_flip(rules, board.asleep)};
}

/* Turns a bit number in a side's view into a DalHole, and a DalHole into that bit number. */
static inline guint daldos_view(const DaldosRules *rules, DalSide side, guint index)
{
  if (side == DAL_SIDE_LIGHT || (index >= rules->pegs && index < rules->loop))
    return index;
  return index < rules->pegs ? index + rules->loop : index - rules->loop;
}

/* Where a peg comes to, at most a lap further on. */
static inline guint daldos_ahead(const DaldosRules *rules, guint index, guint distance)
{
  index += distance;
  return index < rules->holes ? index : index - rules->loop;
}

/* The same for a set of pegs. */
static inline guint64 daldos_advance(const DaldosRules *rules, guint64 pegs, guint distance)
{
  const guint64 moved = pegs << distance;
  return (moved & rules->all) | (moved >> rules->holes) << rules->pegs;
}

/* The own sleepers whose turn it is to wake. */
static inline guint64 daldos_wakeable(const DaldosRules *rules, DaldosBoard board)
{
  const guint64 sleepers = board.own & board.asleep;
  if (rules->wake_in_order && sleepers)
    return (guint64)1 << (63 - __builtin_clzll(sleepers));
  return sleepers;
}

/* The holes from which an own peg is in the way of a step of this length. */
static inline guint64 daldos_blocked(const DaldosRules *rules, guint64 own, guint distance)
{
  const guint64 unrolled = own | (own >> rules->pegs) << rules->holes;
  guint64 blocked = unrolled >> distance;
  if (!rules->jump_own)
    for (guint passed = 1; passed < distance; passed++)
      blocked |= unrolled >> passed;
  return blocked;
}

/* The own pegs that can take a step of this length, leaving aside the duty to use both dice. */
static inline guint64 daldos_movers(const DaldosRules *rules, DaldosBoard board, guint distance,
                                    gboolean holds_dal)
{
  const guint64 ready =
      (board.own & ~board.asleep) | (holds_dal ? daldos_wakeable(rules, board) : 0);
  return ready & ~daldos_blocked(rules, board.own, distance);
}

/* The pegs that can take the sum of two dice as one step. */
static inline guint64 daldos_sum_movers(const DaldosRules *rules, DaldosBoard board, guint one,
                                        guint other)
{
  if (rules->stepwise)
    return 0;
  return daldos_movers(rules, board, one + other, one == DALDOS_DAL || other == DALDOS_DAL);
}

/* The pegs that can play the second die after the first die brought a peg to `landed`. */
static inline guint64 daldos_second_movers(const DaldosRules *rules, DaldosBoard board,
                                           guint landed, guint die)
{
  const guint64 movers = daldos_movers(rules, board, die, die == DALDOS_DAL);
  return rules->stepwise ? movers : movers & ~((guint64)1 << landed);
}

static inline DaldosBoard daldos_board_step(DaldosBoard board, guint from, guint to)
{
  const guint64 touched = (guint64)1 << from | (guint64)1 << to;
  return (DaldosBoard){board.own ^ touched, board.enemy & ~touched, board.asleep & ~touched};
}

static inline gboolean daldos_has_lost(const DaldosRules *rules, guint64 pegs)
{
  return (rules->lost_at ? pegs & (pegs - 1) : pegs) == 0;
}

static inline gboolean daldos_throws_again(const DaldosRules *rules, guint one, guint other)
{
  return rules->extra_throw && one == DALDOS_DAL && other == DALDOS_DAL;
}

/* A position holds the board as its side to throw sees it. */
static inline DaldosBoard daldos_board_of(const DalPosition *position)
{
  return (DaldosBoard){position->board[0], position->board[1], position->board[2]};
}

/* The position between turns in which `side` owns `board.own` and is to throw. */
static inline DalPosition daldos_position_of(const DaldosRules *rules, DaldosBoard board,
                                             DalSide side)
{
  const gboolean over = daldos_has_lost(rules, board.own) || daldos_has_lost(rules, board.enemy);
  return (DalPosition){
      .board = {board.own, board.enemy, board.asleep},
      .side = side,
      .phase = over ? DAL_PHASE_OVER : DAL_PHASE_THROW,
  };
}

/* The position once `side` has played a throw and left `board`. */
static inline DalPosition daldos_position_after(const DaldosRules *rules, DaldosBoard board,
                                                DalSide side, DalThrow throw)
{
  if (daldos_throws_again(rules, throw.dice[0], throw.dice[1]))
    return daldos_position_of(rules, board, side);
  return daldos_position_of(rules, daldos_board_flip(rules, board), dal_side_other(side));
}
