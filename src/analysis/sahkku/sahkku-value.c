#include "analysis/sahkku/sahkku-value.h"

#include <math.h>

enum {
  LONGEST_REACH = 3 * SAHKKU_N_DICE,
  N_OUTCOMES = 64,
};

typedef enum {
  TEMPO,
  SOLDIERS,
  LOG_SOLDIERS,
  KING,
  LATE_KING,
  AWAKE,
  ENTERED,
  OWN_REACH,
  OWN_HIT,
  OTHER_REACH,
  OWN_CLAIM,
  OTHER_CLAIM,
  LAST_STAND,
  POINTS,
  NO_SLEEPERS,
  APPROACH,
  NONE_AWAKE,
  OTHER_HIT,
} Feature;

/* As fitted, times 0.85: the fit alone was too sure of itself. */
const double sahkku_weights[SAHKKU_N_FEATURES] = {
    [TEMPO] = 0.029,      [SOLDIERS] = 0.779,     [LOG_SOLDIERS] = 0.122, [KING] = 0.041,
    [LATE_KING] = 4.162,  [AWAKE] = 0.036,        [ENTERED] = -0.035,     [OWN_REACH] = 0.258,
    [OWN_HIT] = 2.383,    [OTHER_REACH] = -0.442, [OWN_CLAIM] = 1.340,    [OTHER_CLAIM] = -0.750,
    [LAST_STAND] = 1.291, [POINTS] = 0.256,       [NO_SLEEPERS] = 0.107,  [APPROACH] = 0.049,
    [NONE_AWAKE] = 0.018, [OTHER_HIT] = -0.463,
};

/* Sets of outcomes of the dice, one bit for each. */
typedef struct {
  guint64 march[LONGEST_REACH + 1]; /* some of the dice add up to this */
  guint64 wake[LONGEST_REACH + 1];  /* likewise, with an X among them */
  guint64 king[SAHKKU_N_HOLES][SAHKKU_N_HOLES];
} Tables;

static void walk_king(guint64 *row, DalHole king, DalThrow throw, guint unused, guint64 outcome)
{
  for (guint i = 0; i < SAHKKU_N_DICE; i++) {
    if (!(unused >> i & 1) || throw.dice[i] == SAHKKU_BLANK)
      continue;
    for (DalHoleSet holes = sahkku_king_reach(king, throw.dice[i]); holes;) {
      const DalHole hole = dal_hole_set_pop(&holes);
      row[hole] |= outcome;
      walk_king(row, hole, throw, unused & ~(1U << i), outcome);
    }
  }
}

static void add_outcome(Tables *tables, guint index)
{
  const DalThrow throw = dal_dice_outcome(&sahkku_game.dice, index);
  const guint64 outcome = (guint64)1 << index;
  const guint all = (1U << SAHKKU_N_DICE) - 1;

  for (guint dice = 1; dice <= all; dice++) {
    guint sum = 0;
    gboolean has_x = FALSE;
    for (guint i = 0; i < SAHKKU_N_DICE; i++) {
      sum += dice >> i & 1 ? throw.dice[i] : 0;
      has_x |= (dice >> i & 1) && throw.dice[i] == SAHKKU_X;
    }
    tables->march[sum] |= outcome;
    tables->wake[sum] |= has_x ? outcome : 0;
  }
  for (guint king = 0; king < SAHKKU_N_HOLES; king++)
    walk_king(tables->king[king], king, throw, all, outcome);
}

static const Tables *get_tables(void)
{
  static Tables tables;
  static gsize filled;

  if (g_once_init_enter(&filled)) {
    for (guint i = 0; i < N_OUTCOMES; i++)
      add_outcome(&tables, i);
    g_once_init_leave(&filled, 1);
  }
  return &tables;
}

static double chance_of(guint64 outcomes)
{
  return (double)dal_hole_set_count(outcomes) / N_OUTCOMES;
}

static void spread(guint64 hits[SAHKKU_N_HOLES], DalSide side, guint place, const guint64 *outcomes)
{
  for (guint distance = 1; distance <= LONGEST_REACH; distance++)
    hits[sahkku_hole_at(side, sahkku_place_ahead(place, distance))] |= outcomes[distance];
}

SahkkuReach sahkku_estimate_reach(const SahkkuBoard *board, DalSide side)
{
  if (!sahkku_board_has_entered(board, side))
    return (SahkkuReach){0};

  const Tables *tables = get_tables();
  guint64 hits[SAHKKU_N_HOLES] = {0};
  for (guint i = 0; i < board->n_awake[side]; i++)
    spread(hits, side, board->awake[side][i], tables->march);
  if (board->n_asleep[side])
    spread(hits, side, board->n_asleep[side] - 1, tables->wake);

  const DalSide enemy = dal_side_other(side);
  const gboolean has_king = board->king_side == side;
  SahkkuReach reach = {.king = has_king ? 0 : chance_of(hits[board->king])};
  guint64 any = 0;
  for (guint i = 0; i < board->n_awake[enemy]; i++) {
    const DalHole hole = sahkku_hole_at(enemy, board->awake[enemy][i]);
    const guint64 outcomes = hits[hole] | (has_king ? tables->king[board->king][hole] : 0);
    reach.soldiers += chance_of(outcomes);
    any |= outcomes;
  }
  reach.any = chance_of(any);
  return reach;
}

static DalHoleSet find_awake(const SahkkuBoard *board, DalSide side)
{
  DalHoleSet holes = 0;
  for (guint i = 0; i < board->n_awake[side]; i++)
    holes |= dal_hole_set(sahkku_hole_at(side, board->awake[side][i]));
  return holes;
}

/* From 0 to 1: how near the side's nearest soldier is behind a king that is not its own. */
static double rate_approach(const SahkkuBoard *board, DalSide side)
{
  if (board->king_side == side)
    return 0;

  const guint outward = sahkku_place_of(side, board->king, SAHKKU_KIND_SOLDIER);
  const guint homeward = sahkku_place_of(side, board->king, SAHKKU_KIND_HOMEWARD);
  guint nearest = 2 * SAHKKU_ROW_LENGTH;
  for (guint i = 0; i < board->n_awake[side]; i++) {
    const guint back = SAHKKU_ROUTE_LENGTH - board->awake[side][i];
    const guint gap = MIN(sahkku_place_ahead(outward, back), sahkku_place_ahead(homeward, back));
    nearest = MIN(nearest, gap);
  }
  return 1 - nearest / (2.0 * SAHKKU_ROW_LENGTH);
}

/* The features that count alike for both sides. `scale` grows as the soldiers dwindle. */
static void add_holdings(const SahkkuBoard *board, DalSide side, double scale, double sign,
                         double *features)
{
  const guint soldiers = sahkku_board_soldiers(board, side);
  const gboolean has_king = board->king_side == side;

  features[SOLDIERS] += sign * scale * soldiers;
  features[LOG_SOLDIERS] += sign * log(soldiers);
  features[KING] += sign * has_king;
  features[LATE_KING] += sign * scale * has_king;
  features[AWAKE] += sign * scale * board->n_awake[side];
  features[ENTERED] += sign * sahkku_board_has_entered(board, side);
  features[POINTS] += sign * scale * dal_hole_set_count(find_awake(board, side));
  features[NO_SLEEPERS] += sign * (board->n_asleep[side] == 0);
  features[APPROACH] += sign * rate_approach(board, side);
  features[NONE_AWAKE] += sign * (board->n_awake[side] == 0);
}

void sahkku_list_features(const DalPosition *position, double features[SAHKKU_N_FEATURES])
{
  const SahkkuBoard board = sahkku_board_of(position);
  const DalSide side = position->side;
  const DalSide enemy = dal_side_other(side);
  const double scale =
      1 / sqrt(sahkku_board_soldiers(&board, side) + sahkku_board_soldiers(&board, enemy));
  const SahkkuReach own = sahkku_estimate_reach(&board, side);
  const SahkkuReach other = sahkku_estimate_reach(&board, enemy);
  const gboolean last_stand =
      board.n_asleep[enemy] == 0 && dal_hole_set_count(find_awake(&board, enemy)) == 1;

  memset(features, 0, SAHKKU_N_FEATURES * sizeof *features);
  add_holdings(&board, side, scale, 1, features);
  add_holdings(&board, enemy, scale, -1, features);
  features[TEMPO] = scale;
  features[OWN_REACH] = scale * own.soldiers;
  features[OWN_HIT] = scale * own.any;
  features[OTHER_REACH] = scale * other.soldiers;
  features[OWN_CLAIM] = own.king;
  features[OTHER_CLAIM] = other.king;
  features[LAST_STAND] = last_stand ? own.any : 0;
  features[OTHER_HIT] = scale * other.any;
}

double sahkku_value(const double weights[SAHKKU_N_FEATURES], const DalPosition *position,
                    DalSide side)
{
  if (position->phase == DAL_PHASE_OVER) {
    const SahkkuBoard board = sahkku_board_of(position);
    return sahkku_board_soldiers(&board, side) > 0;
  }

  double features[SAHKKU_N_FEATURES];
  double odds = 0;
  sahkku_list_features(position, features);
  for (guint i = 0; i < SAHKKU_N_FEATURES; i++)
    odds += weights[i] * features[i];
  return 1 / (1 + exp(side == position->side ? -odds : odds));
}
