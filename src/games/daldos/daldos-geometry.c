#include "games/daldos/daldos-geometry.h"

#include "games/daldos/daldos-board.h"

/* In board units. */
static const double stern_length = 0.95;
static const double prow_length = 1.7;
static const double row_gap = 1.22;
static const double gunwale_width = 0.98;

DalHole daldos_hole(const DalRules *rules, DaldosRow row, guint number)
{
  const guint pegs = rules->values[DALDOS_OPTION_PEGS];
  if (row == DALDOS_ROW_M)
    return pegs + number - 1;
  return (row == DALDOS_ROW_A ? pegs : 3 * pegs + 1) - number;
}

DaldosRow daldos_hole_row(const DalRules *rules, DalHole hole)
{
  const guint pegs = rules->values[DALDOS_OPTION_PEGS];
  if (hole < pegs)
    return DALDOS_ROW_A;
  return hole <= 2 * pegs ? DALDOS_ROW_M : DALDOS_ROW_B;
}

guint daldos_hole_number(const DalRules *rules, DalHole hole)
{
  return 1 + ABS(hole - daldos_hole(rules, daldos_hole_row(rules, hole), 1));
}

guint daldos_row_length(const DalRules *rules, DaldosRow row)
{
  return rules->values[DALDOS_OPTION_PEGS] + (row == DALDOS_ROW_M);
}

guint daldos_count_holes(const DalRules *rules)
{
  return daldos_rules_unpack(rules).holes;
}

DalPoint daldos_board_size(const DalRules *rules)
{
  return (DalPoint){stern_length + rules->values[DALDOS_OPTION_PEGS] + prow_length,
                    2 * (gunwale_width + row_gap)};
}

DalPoint daldos_hole_centre(const DalRules *rules, DalHole hole)
{
  return (DalPoint){stern_length + daldos_hole_number(rules, hole) - 1,
                    gunwale_width + row_gap * (DALDOS_ROW_B - daldos_hole_row(rules, hole))};
}

guint daldos_list_route(const DalRules *rules, DalSide side, DalHole route[DAL_MAX_ROUTE])
{
  const DaldosRules unpacked = daldos_rules_unpack(rules);
  guint index = 0;

  for (guint i = 0; i <= unpacked.holes; i++, index = daldos_ahead(&unpacked, index, 1))
    route[i] = daldos_view(&unpacked, side, index);
  return unpacked.holes + 1;
}
