#include "games/hounds/hounds-geometry.h"

/* The board is symmetrical, so here `y` is the distance from its middle line. */
static const DalPoint size = {16.7, 11.6};
static const DalPoint hand = {6.2, 5.15};
static const DalPoint home = {11.4, 5.15};
static const DalPoint centres[HOUNDS_GOAL_NUMBER] = {
    {11.1, 0.95},  {10.0, 0.95}, {8.9, 0.95},  {7.8, 0.95},  {6.7, 0.95},   {5.6, 0.95},
    {4.5, 0.95},   {3.4, 0.95},  {2.3, 0.95},  {1.2, 0.95},  {1.08, 1.95},  {1.02, 2.95},
    {1.0, 3.95},   {1.97, 3.66}, {2.95, 3.43}, {3.95, 3.26}, {4.95, 3.14},  {5.95, 3.08},
    {6.95, 3.06},  {7.95, 3.1},  {8.95, 3.2},  {9.95, 3.35}, {10.94, 3.52}, {11.93, 3.66},
    {12.93, 3.68}, {13.9, 3.45}, {14.72, 2.9}, {15.33, 2.1}, {15.68, 1.17}, {15.75, 0},
};

typedef struct {
  guint8 end;       /* 0 if no line starts here */
  DalPoint control; /* bends it clear of the holes between, and of their numbers */
} Line;

/* By the option `five-lines`, then by the hole where the line starts. */
static const Line track_lines[2][HOUNDS_GOAL_NUMBER] = {
    {[6] = {20, {7.0, 1.75}}, [8] = {10, {2.3, 2.4}}},
    {[4] = {14, {2.2, 2.15}},
     [5] = {2, {8.35, 2.5}},
     [6] = {20, {7.0, 1.75}},
     [8] = {3, {6.15, -0.4}},
     [17] = {7, {3.9, 2.4}}},
};

static DalPoint on_side(DalSide side, DalPoint point)
{
  return (DalPoint){point.x, size.y / 2 + (side == DAL_SIDE_LIGHT ? point.y : -point.y)};
}

guint hounds_list_lines(const DalRules *rules, HoundsLine lines[HOUNDS_MAX_LINES])
{
  guint count = 0;

  for (DalSide track = DAL_SIDE_LIGHT; track <= DAL_SIDE_DARK; track++) {
    for (guint number = 1; number <= HOUNDS_TRACK_LENGTH; number++) {
      const Line *line = &track_lines[rules->values[HOUNDS_OPTION_FIVE_LINES]][number];
      if (line->end)
        lines[count++] = (HoundsLine){hounds_hole(track, number), hounds_hole(track, line->end),
                                      line->end > number, on_side(track, line->control)};
    }
  }
  return count;
}

guint hounds_line_end(const DalRules *rules, guint place)
{
  const guint number = place % HOUNDS_GOAL_NUMBER;
  const guint end = track_lines[rules->values[HOUNDS_OPTION_FIVE_LINES]][number].end;
  return end ? place - number + end : place;
}

guint hounds_count_holes(const DalRules *rules)
{
  return HOUNDS_N_HOLES;
}

DalPoint hounds_board_size(const DalRules *rules)
{
  return size;
}

DalPoint hounds_hole_centre(const DalRules *rules, DalHole hole)
{
  const guint number = hounds_hole_number(hole);
  if (number == 0)
    return on_side(hounds_hole_side(hole), hole < HOUNDS_HOME ? hand : home);
  return on_side(hounds_hole_side(hole), centres[number - 1]);
}

guint hounds_list_route(const DalRules *rules, DalSide side, DalHole route[DAL_MAX_ROUTE])
{
  const guint last = hounds_last_place(rules);

  for (guint place = 0; place <= last; place++)
    route[place] = hounds_hole_at(side, place);
  route[last + 1] = hounds_hole_at(side, HOUNDS_PLACE_OFF);
  return last + 2;
}
