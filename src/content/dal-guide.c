#include "content/dal-guide.h"

#include <glib/gi18n.h>

typedef struct {
  guint enemies;
  guint risk;
} Standing;

typedef struct {
  const DalRules *rules;
  DalSide side;
  DalTurn turn;
  Standing best;
  gboolean has_worse;
} Survey;

static Standing find_standing(const DalRules *rules, const DalPosition *position, DalSide side)
{
  return (Standing){dal_game_count_pieces(rules, position, dal_side_other(side)),
                    dal_goal_count_hits(rules, position, dal_side_other(side), 0)};
}

static int compare(Standing one, Standing other)
{
  return one.enemies != other.enemies ? (int)one.enemies - (int)other.enemies
                                      : (int)one.risk - (int)other.risk;
}

static void survey_from(Survey *survey, const DalTurn *begun)
{
  DalStep steps[DAL_MAX_STEPS];
  const guint count = survey->rules->game->list_steps(survey->rules, &begun->result, steps);

  for (guint i = 0; i < count && begun->n_steps < DAL_MAX_TURN_STEPS; i++) {
    DalTurn further = *begun;
    further.steps[further.n_steps++] = steps[i];
    survey->rules->game->apply(survey->rules, &further.result, steps[i], NULL);
    survey_from(survey, &further);
  }
  if (count)
    return;

  const Standing standing = find_standing(survey->rules, &begun->result, survey->side);
  const gboolean is_first = survey->turn.n_steps == 0;
  survey->has_worse |= !is_first && compare(standing, survey->best) != 0;
  if (is_first || compare(standing, survey->best) < 0) {
    survey->best = standing;
    survey->turn = *begun;
  }
}

static Survey survey_turns(const DalRules *rules, const DalPosition *position)
{
  Survey survey = {.rules = rules, .side = position->side};
  survey_from(&survey, &(DalTurn){.result = *position});
  return survey;
}

DalTurn dal_guide_suggest(const DalRules *rules, const DalPosition *position)
{
  return survey_turns(rules, position).turn;
}

char *dal_guide_prompt(const DalRules *rules, const DalPosition *position)
{
  const Survey survey = survey_turns(rules, position);
  const Standing now = find_standing(rules, position, position->side);

  if (survey.best.enemies < now.enemies)
    return g_strdup(_("You can capture with this throw. Do you see how?"));
  if (!survey.has_worse)
    return g_strdup(_("Your move. Every choice is as safe as the next."));
  if (survey.best.risk == 0)
    return g_strdup(_("There is a move that leaves you out of reach. Can you find it?"));
  return g_strdup(_("No move is quite safe. Leave as few throws that capture as you can."));
}

char *dal_guide_remark(const DalRules *rules, const DalDeeds *deeds)
{
  DalPosition thrown = deeds->before;
  rules->game->begin_turn(rules, &thrown, deeds->throw, NULL);
  if (thrown.phase != DAL_PHASE_MOVE)
    return NULL;

  const Survey survey = survey_turns(rules, &thrown);
  const Standing played = find_standing(rules, &deeds->after, deeds->side);
  if (!survey.has_worse)
    return NULL;
  if (played.enemies > survey.best.enemies)
    return g_strdup(_("You passed up a capture there."));
  if (played.risk > survey.best.risk)
    /* Translators: the numbers are as in “left 10 of 16 throws … left only 3”. */
    return g_strdup_printf(_("Your move left %u of %u throws that capture, and another only %u."),
                           played.risk, dal_dice_count_outcomes(&rules->game->dice),
                           survey.best.risk);
  if (played.enemies < dal_game_count_pieces(rules, &deeds->before, dal_side_other(deeds->side)))
    return g_strdup(_("That was a good capture."));
  return g_strdup(_("That was as safe as you could make it."));
}
