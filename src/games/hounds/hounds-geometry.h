/* The board of Hounds and Jackals, laid out after the one from Thebes and lying with its head to
 * the right. Light's track is the lower one. Holes 1 to 10 run down beside the palm's trunk, and
 * the rest back along the edge to hole 30 above its crown. The rim is about 0.7 outside holes 10 to
 * 30; the hands and homes lie beyond it. */
#pragma once

#include "games/hounds/hounds-game.h"

enum {
  HOUNDS_TRACK_LENGTH = 29,
  HOUNDS_GOAL_NUMBER = 30,
  HOUNDS_GOAL = 2 * HOUNDS_TRACK_LENGTH, /* the shared hole 30 */
  HOUNDS_HAND = HOUNDS_GOAL + 1,         /* light's; dark's is the next */
  HOUNDS_HOME = HOUNDS_HAND + 2,         /* likewise */
  HOUNDS_N_HOLES = HOUNDS_HOME + 2,
  HOUNDS_MAX_LINES = 10,
};

/* The room for a hand or a home, and the palm's ends on the middle line, in board units. */
#define HOUNDS_TRAY_SIZE ((DalPoint){3.6, 1.0})
#define HOUNDS_PALM_FOOT 0.8
#define HOUNDS_PALM_TOP 14.7

/* A line carries a piece from one hole to another. Draw it as a quadratic curve. */
typedef struct {
  DalHole from;
  DalHole to;
  gboolean forward; /* a shortcut, not a setback */
  DalPoint control;
} HoundsLine;

/* `number` is from 1 to 30. */
static inline DalHole hounds_hole(DalSide track, guint number)
{
  return number == HOUNDS_GOAL_NUMBER ? HOUNDS_GOAL : track * HOUNDS_TRACK_LENGTH + number - 1;
}

/* From 1 to 30, or 0 for a hand or a home. */
static inline guint hounds_hole_number(DalHole hole)
{
  if (hole >= HOUNDS_GOAL)
    return hole == HOUNDS_GOAL ? HOUNDS_GOAL_NUMBER : 0;
  return hole % HOUNDS_TRACK_LENGTH + 1;
}

/* Whose track, hand or home it is; DAL_SIDE_NONE for hole 30. */
static inline DalSide hounds_hole_side(DalHole hole)
{
  if (hole == HOUNDS_GOAL)
    return DAL_SIDE_NONE;
  return hole < HOUNDS_GOAL ? hole / HOUNDS_TRACK_LENGTH : (hole - HOUNDS_HAND) % 2;
}

/* Holes 10, 15, 20 and 25: nothing passes a piece that stands there. */
static inline gboolean hounds_hole_is_marked(DalHole hole)
{
  const guint number = hounds_hole_number(hole);
  return number >= 10 && number <= 25 && number % 5 == 0;
}

/* The lines of both tracks. */
guint hounds_list_lines(const DalRules *rules, HoundsLine lines[HOUNDS_MAX_LINES]);

/* A place is how far a piece has come: 0 in hand, then 1 to 30 (to 60 with `wrap`), then off. */
enum {
  HOUNDS_PLACE_HAND = 0,
  HOUNDS_PLACE_OFF = 2 * HOUNDS_GOAL_NUMBER + 1,
};

static inline guint hounds_last_place(const DalRules *rules)
{
  return rules->values[HOUNDS_OPTION_WRAP] ? 2 * HOUNDS_GOAL_NUMBER : HOUNDS_GOAL_NUMBER;
}

static inline DalHole hounds_hole_at(DalSide side, guint place)
{
  if (place == HOUNDS_PLACE_HAND || place == HOUNDS_PLACE_OFF)
    return (place == HOUNDS_PLACE_HAND ? HOUNDS_HAND : HOUNDS_HOME) + side;
  return place <= HOUNDS_GOAL_NUMBER
             ? hounds_hole(side, place)
             : hounds_hole(dal_side_other(side), place - HOUNDS_GOAL_NUMBER);
}

/* Where a piece that lands on a place comes to rest: the same place, unless a line starts there. */
guint hounds_line_end(const DalRules *rules, guint place);

guint hounds_count_holes(const DalRules *rules);
DalPoint hounds_board_size(const DalRules *rules);
DalPoint hounds_hole_centre(const DalRules *rules, DalHole hole);
/* From the hand to the home. */
guint hounds_list_route(const DalRules *rules, DalSide side, DalHole route[DAL_MAX_ROUTE]);
