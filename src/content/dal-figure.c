#include "content/dal-figure.h"

#include "analysis/dal-match.h"
#include "content/dal-run.h"
#include "core/dal-format.h"

#include <math.h>

enum {
  GAMES_AT_A_TIME = 100,
  MAX_THROWS_IN_A_TURN = 4,
};

gboolean dal_figure_is_slow(const DalFigure *self)
{
  return self->kind == DAL_FIGURE_WINS;
}

gboolean dal_figure_is_share(const DalFigure *self)
{
  return self->kind == DAL_FIGURE_PERCENT || self->kind == DAL_FIGURE_TURN_CHANCE ||
         self->kind == DAL_FIGURE_WINS;
}

guint dal_figure_get_scale(const DalFigure *self)
{
  if (dal_figure_is_share(self))
    return 100;
  if (self->kind == DAL_FIGURE_HOLES)
    return self->rules.game->count_holes(&self->rules);
  return dal_dice_count_outcomes(&self->rules.game->dice);
}

static double simulate(const DalFigure *self, const int *stop)
{
  DalMatch match = {.rules = self->rules,
                    .players = {self->players[0], self->players[1]},
                    .games = GAMES_AT_A_TIME,
                    .threads = 1};
  guint64 wins = 0;

  for (; match.seed < DAL_FIGURE_GAMES / GAMES_AT_A_TIME; match.seed++) {
    if (stop && g_atomic_int_get(stop))
      return NAN;
    wins += dal_match_run(&match).wins[0];
  }
  return (double)wins / DAL_FIGURE_GAMES;
}

static double chance_in_turn(const DalFigure *self, const DalPosition *position, guint throws_left,
                             DalDeadline deadline)
{
  const DalDice *dice = &self->rules.game->dice;
  DalWeightedThrow throws[DAL_MAX_OUTCOMES];
  const guint count = dal_game_list_throws(&self->rules, position, throws);
  double weight = 0;

  for (guint i = 0; i < count; i++) {
    DalPosition next = *position;
    DalEvents events = {0};
    self->rules.game->begin_turn(&self->rules, &next, throws[i].throw, &events);
    if (dal_run_find_turn(&self->rules, position, throws[i].throw, &self->terms, deadline, NULL))
      weight += throws[i].weight;
    else if (throws_left > 1 && next.phase == DAL_PHASE_THROW && next.side == position->side &&
             dal_events_find(&events, DAL_EVENT_SET_ASIDE))
      weight += throws[i].weight * chance_in_turn(self, &next, throws_left - 1, deadline);
  }
  return weight / dal_dice_count_outcomes(dice);
}

double dal_figure_compute(const DalFigure *self, const int *stop)
{
  const DalSetting setting = {&self->rules, &self->position, self->learner,
                              self->has_throw ? &self->throw : NULL};

  switch (self->kind) {
  case DAL_FIGURE_COUNT:
    return dal_hole_set_count(dal_run_find_outcomes(&self->rules, &self->position, &self->terms));
  case DAL_FIGURE_PERCENT:
    return chance_in_turn(self, &self->position, 1, dal_deadline_in(DAL_DEADLINE_SEARCH_MS));
  case DAL_FIGURE_TURN_CHANCE:
    return chance_in_turn(self, &self->position, MAX_THROWS_IN_A_TURN,
                          dal_deadline_in(DAL_DEADLINE_SEARCH_MS));
  case DAL_FIGURE_TOTAL:
    return dal_dice_count_outcomes(&self->rules.game->dice);
  case DAL_FIGURE_HOLES:
    return dal_hole_set_count(dal_selector_find(&self->terms, &setting));
  case DAL_FIGURE_WINS:
    return simulate(self, stop);
  default:
    return DAL_FIGURE_GAMES;
  }
}

char *dal_figure_format(const DalFigure *self, double value)
{
  /* A simulation is not good for more than whole per cents, unless it is that close to certain. */
  if (self->kind == DAL_FIGURE_WINS)
    return dal_format_percent(value, value > 0.99 || value < 0.01);
  if (dal_figure_is_share(self))
    return dal_format_percent(value, self->kind == DAL_FIGURE_PERCENT ? 2 : 1);
  return dal_format_number(value, 0);
}
