#include "analysis/dal-reel.h"

#include "analysis/dal-variety.h"
#include "core/dal-notation.h"

#include <glib/gi18n.h>

static void clear_beat(gpointer data)
{
  g_free(((DalBeat *)data)->caption);
}

DalReel *dal_reel_new(const DalRules *rules)
{
  DalReel *reel = g_new0(DalReel, 1);
  DalBeat opening = {.type = DAL_BEAT_SET_UP};

  reel->rules = *rules;
  reel->beats = g_array_new(FALSE, FALSE, sizeof(DalBeat));
  g_array_set_clear_func(reel->beats, clear_beat);
  rules->game->start(rules, DAL_SIDE_LIGHT, &opening.position);
  g_array_append_val(reel->beats, opening);
  return reel;
}

void dal_reel_free(DalReel *reel)
{
  g_array_unref(reel->beats);
  g_free(reel);
}

const DalBeat *dal_reel_get(const DalReel *reel, guint index)
{
  return &g_array_index(reel->beats, DalBeat, index);
}

const DalBeat *dal_reel_get_last(const DalReel *reel)
{
  return dal_reel_get(reel, reel->beats->len - 1);
}

/* A beat that goes on from the last one. */
static DalBeat *add_beat(DalReel *reel, DalBeatType type)
{
  const DalBeat *last = dal_reel_get_last(reel);
  const DalBeat beat = {type, last->position, last->throw, last->has_throw, last->side};

  g_array_append_val(reel->beats, beat);
  return &g_array_index(reel->beats, DalBeat, reel->beats->len - 1);
}

void dal_reel_place(DalReel *reel, const DalPosition *position)
{
  const DalPosition placed = *position;
  DalBeat *beat = reel->beats->len == 1 ? &g_array_index(reel->beats, DalBeat, 0)
                                        : add_beat(reel, DAL_BEAT_SET_UP);

  beat->has_throw = FALSE;
  beat->position = placed;
}

void dal_reel_set_up(DalReel *reel, const char *position)
{
  g_autoptr(GError) error = NULL;
  DalPosition parsed;

  if (dal_notation_parse_position(&reel->rules, position, &parsed, &error))
    dal_reel_place(reel, &parsed);
  else
    g_critical("A script cannot set up %s: %s", position, error->message);
}

char *dal_reel_describe_throw(const DalRules *rules, DalSide side, DalThrow throw)
{
  g_autofree char *dice = rules->game->words->describe_throw(throw);
  /* Translators: a side and its throw, as in “Light: a dal and a three.” */
  return g_strdup_printf(C_("side and throw", "%s: %s."), _(rules->game->words->sides[side]), dice);
}

char *dal_reel_describe_outcome(const DalRules *rules, const DalEvents *events,
                                const DalPosition *position)
{
  g_autofree char *told = dal_game_describe_events(rules, events);
  const DalEvent *ended = dal_events_find(events, DAL_EVENT_TURN_ENDED);

  if (!ended || position->phase != DAL_PHASE_THROW || position->side == ended->side)
    return g_steal_pointer(&told);
  /* Translators: %s is a side, such as “Dark” or “The hounds”. */
  g_autofree char *next =
      g_strdup_printf(_("Next to throw: %s."), _(rules->game->words->sides[position->side]));
  return g_strchug(g_strjoin(" ", told, next, NULL));
}

static DalBeat *add_throw(DalReel *reel, DalSide side, const char *throw)
{
  DalBeat *beat = add_beat(reel, DAL_BEAT_THROW);

  if (!reel->rules.game->notation->parse_throw(throw, &beat->throw, NULL))
    g_critical("A script cannot throw %s", throw);
  beat->has_throw = TRUE;
  beat->side = side;
  beat->caption = dal_reel_describe_throw(&reel->rules, side, beat->throw);
  return beat;
}

DalThrow dal_reel_show_throw(DalReel *reel, DalSide side, const char *throw)
{
  return add_throw(reel, side, throw)->throw;
}

void dal_reel_throw(DalReel *reel, const char *throw)
{
  const DalPosition before = dal_reel_get_last(reel)->position;
  if (before.phase != DAL_PHASE_THROW)
    return;

  DalBeat *beat = add_throw(reel, before.side, throw);
  reel->rules.game->begin_turn(&reel->rules, &beat->position, beat->throw, &beat->events);

  g_autofree char *thrown = beat->caption;
  g_autofree char *outcome =
      dal_reel_describe_outcome(&reel->rules, &beat->events, &beat->position);
  beat->caption = g_strchomp(g_strjoin(" ", thrown, outcome, NULL));
}

static void add_step(DalReel *reel, DalStep step)
{
  DalBeat *beat = add_beat(reel, DAL_BEAT_STEP);

  beat->step = step;
  reel->rules.game->apply(&reel->rules, &beat->position, step, &beat->events);
  beat->caption = dal_reel_describe_outcome(&reel->rules, &beat->events, &beat->position);
  if (*beat->caption == '\0')
    g_clear_pointer(&beat->caption, g_free);
}

/* Adds the steps that take one piece between two holes, if there are any. */
static gboolean add_way(DalReel *reel, DalHole from, DalHole to)
{
  const DalRules *rules = &reel->rules;
  const DalPosition position = dal_reel_get_last(reel)->position;
  DalStep steps[DAL_MAX_STEPS];

  if (dal_game_find_step(rules, &position, from, to, &steps[0], NULL)) {
    add_step(reel, steps[0]);
    return TRUE;
  }
  const guint count = rules->game->list_steps(rules, &position, steps);
  for (guint i = 0; i < count; i++) {
    if (steps[i].from != from)
      continue;
    add_step(reel, steps[i]);
    if (add_way(reel, steps[i].to, to))
      return TRUE;
    g_array_set_size(reel->beats, reel->beats->len - 1);
  }
  return FALSE;
}

/* The position to ask about a refusal: after a lost throw, the one in which the dice fell. */
static DalPosition position_in_question(const DalReel *reel)
{
  const DalBeat *last = dal_reel_get_last(reel);

  if (last->type != DAL_BEAT_THROW || last->position.phase == DAL_PHASE_MOVE)
    return last->position;
  return dal_position_with_throw(&reel->rules, &dal_reel_get(reel, reel->beats->len - 2)->position,
                                 last->throw);
}

gboolean dal_reel_try(DalReel *reel, const char *from, const char *to)
{
  DalStep step = {0};

  if (!dal_notation_parse_hole(&reel->rules, from, &step.from, NULL) ||
      !dal_notation_parse_hole(&reel->rules, to, &step.to, NULL))
    g_critical("A script cannot move from %s to %s", from, to);
  if (add_way(reel, step.from, step.to))
    return TRUE;

  const DalPosition position = position_in_question(reel);
  DalBeat *beat = add_beat(reel, DAL_BEAT_REFUSAL);
  beat->step = step;
  beat->refusal = reel->rules.game->refuse(&reel->rules, &position, step.from, step.to);
  beat->caption = g_strdup(_(beat->refusal.reason->sentence));
  return FALSE;
}

void dal_reel_finish_turn(DalReel *reel)
{
  DalStep steps[DAL_MAX_STEPS];
  while (reel->rules.game->list_steps(&reel->rules, &dal_reel_get_last(reel)->position, steps))
    add_step(reel, steps[0]);
}

void dal_reel_show_route(DalReel *reel, DalSide side)
{
  DalBeat *beat = add_beat(reel, DAL_BEAT_ROUTE);

  beat->side = side;
  beat->has_throw = FALSE;
  /* Translators: %s is a side, such as “Light” or “The women”. */
  beat->caption =
      g_strdup_printf(_("%s must follow this route."), _(reel->rules.game->words->sides[side]));
}

void dal_reel_say(DalReel *reel, const char *caption)
{
  add_beat(reel, DAL_BEAT_REMARK)->caption = g_strdup(caption);
}

void dal_reel_say_option(DalReel *reel, const char *key)
{
  g_autofree char *sentence =
      dal_variety_describe_option(&reel->rules, dal_rules_find_option(&reel->rules, key));
  dal_reel_say(reel, sentence);
}
