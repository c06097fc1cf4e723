/* Positions and holes from text, for the tests of the board. */
#pragma once

#include "core/dal-notation.h"
#include "games/dal-games.h"

/* Light has an awake peg on m2 and a sleeper on a5; dark's peg on m5 is three holes ahead. */
#define DUEL "....l......./.L..D......../...........d:l"

static inline DalRules rules_of(const char *text)
{
  DalRules rules;
  g_assert_true(dal_rules_parse(text, &rules, NULL));
  return rules;
}

static inline DalHole hole_of(const DalRules *rules, const char *text)
{
  DalHole hole = DAL_NO_HOLE;
  g_assert_true(dal_notation_parse_hole(rules, text, &hole, NULL));
  return hole;
}

static inline DalPosition position_of(const DalRules *rules, const char *text)
{
  DalPosition position;
  g_assert_true(dal_notation_parse_position(rules, text, &position, NULL));
  return position;
}

static inline DalPosition thrown(const DalRules *rules, const char *text, guint one, guint other)
{
  DalPosition position = position_of(rules, text);
  rules->game->begin_turn(rules, &position, (DalThrow){{one, other}}, NULL);
  return position;
}

/* Throws until there is a move, and picks one by lot. FALSE once the game is over. */
static inline gboolean pick_step(const DalRules *rules, DalPosition *position, DalRandom *random,
                                 DalStep *step)
{
  DalStep steps[DAL_MAX_STEPS];

  while (position->phase == DAL_PHASE_THROW)
    rules->game->begin_turn(rules, position, dal_dice_roll(&rules->game->dice, random), NULL);
  const guint count = rules->game->list_steps(rules, position, steps);
  if (count > 0)
    *step = steps[dal_random_below(random, count)];
  return count > 0;
}

static const char *const sample_rules[] = {
    "modern", "modern,pegs=4", "ostergaard-gaston", "sahkku", "hounds,wrap=yes", "hounds-modern",
};
