#include "scene/dal-danger.h"

#include "analysis/dal-odds-kit.h"

void dal_danger_add_odds(DalScene *scene, const DalOdds *odds, DalTone tone, DalHoleSet holes,
                         DalHoleSet always)
{
  for (DalHoleSet left = holes | always; left;) {
    const DalHole hole = dal_hole_set_pop(&left);
    const guint hits = odds->hits[hole];
    if (hits > 0 || (always & dal_hole_set(hole)))
      dal_scene_add_count(scene, hole, hits > 0 ? tone : DAL_TONE_PLAIN, hits, odds->n_outcomes);
  }
}

static void add_danger(DalScene *scene, const DalPosition *position, DalSide victim,
                       DalHoleSet always)
{
  const DalRules *rules = &scene->rules;
  const DalOddsKit *kit = dal_odds_kit_for(rules->game);
  if (!kit || !dal_odds_kit_captures(kit) || victim == DAL_SIDE_NONE)
    return;

  DalOdds odds;
  dal_odds_against(rules, position, victim, &odds);
  dal_danger_add_odds(scene, &odds, DAL_TONE_BAD, dal_game_occupied(rules, position, victim),
                      always);
}

void dal_danger_add(DalScene *scene, const DalPosition *position, DalSide victim)
{
  add_danger(scene, position, victim, 0);
}

void dal_danger_add_step(DalScene *scene, const DalPosition *position, DalStep step)
{
  DalPosition after = *position;
  scene->rules.game->apply(&scene->rules, &after, step, NULL);
  add_danger(scene, &after, position->side, dal_hole_set(step.to));
}
