#include "content/dal-exercise.h"

#include "games/dal-games.h"

#include <glib/gi18n.h>

enum {
  FEWEST_TURNS = 3,
  FEWEST_HITS = 2,
  OPENING_THROWS = 15, /* these are much alike from game to game */
  MOST_THROWS_SKIPPED = 35,
};

typedef struct {
  DalThrow throw;
  DalTurnList list;
  DalRandom random;
} Moment;

static gboolean offers_capture(DalTask *task, Moment *moment)
{
  guint captures = 0;
  for (guint i = 0; i < moment->list.count; i++)
    captures += moment->list.turns[i].n_captured > 0;
  return captures > 0 && captures * FEWEST_TURNS <= moment->list.count;
}

static gboolean offers_safety(DalTask *task, Moment *moment)
{
  guint least = G_MAXUINT;
  guint ties = 0;

  for (guint i = 0; i < moment->list.count; i++)
    if (moment->list.turns[i].n_captured)
      return FALSE;
  for (guint i = 0; i < moment->list.count; i++) {
    const guint risk = dal_goal_count_hits(&task->rules, &moment->list.turns[i].result,
                                           dal_side_other(task->learner), 0);
    ties = risk < least ? 1 : ties + (risk == least);
    least = MIN(least, risk);
  }
  return ties * FEWEST_TURNS <= moment->list.count;
}

static gboolean offers_target(DalTask *task, Moment *moment)
{
  DalOdds odds;
  guint found = 0;

  dal_odds_compute(&task->rules, &task->position, &odds);
  for (guint hole = 0; hole < DAL_MAX_HOLES; hole++)
    if (odds.hits[hole] >= FEWEST_HITS && odds.hits[hole] <= odds.n_outcomes - FEWEST_HITS &&
        dal_random_below(&moment->random, ++found) == 0)
      task->ring = task->goal.terms[0].holes = dal_hole_set(hole);
  return found > 0;
}

static const struct {
  const char *id;
  DalTaskKind kind;
  guint goal;
  gboolean (*fits)(DalTask *task, Moment *moment);
  const char *say;
  const char *hint;
  const char *done;
} kinds[] = {
    {"capture", DAL_TASK_MOVE, DAL_EVENT_CAPTURED, offers_capture,
     N_("Find the capture. You play the light pegs."),
     N_("Try each die by itself, and then their sum. With a dal, try your sleepers too."),
     N_("Well spotted.")},
    {"safest", DAL_TASK_MOVE, DAL_GOAL_SAFEST, offers_safety,
     N_("Find the safest move: leave dark as few throws that capture as you can."),
     N_("Look for dark pegs close behind yours, and do not forget the sleepers."),
     N_("No move is safer.")},
    {"hits", DAL_TASK_THROWS, DAL_EVENT_CAPTURED, offers_target,
     N_("Count the hits: tick every throw with which you can capture the marked peg."),
     N_("Find each of your pegs that stands behind it, and count the holes between them."),
     /* Translators: keep the words in braces as they are. */
     N_("Yes: {count} of {total} throws.")},
};

const char *dal_exercise_get_id(DalExercise kind)
{
  return kinds[kind].id;
}

static void find_moment(DalTask *task, DalExercise kind, guint64 seed)
{
  const DalGame *game = task->rules.game;
  const DalPlayer *player = dal_player_find(game, "habits", NULL);
  g_autofree Moment *moment = g_new(Moment, 1);

  moment->random = dal_random_new(seed, kind);
  dal_turn_list_init(&moment->list);
  game->start(&task->rules, task->learner, &task->position);
  for (int wait = OPENING_THROWS + dal_random_below(&moment->random, MOST_THROWS_SKIPPED);;
       wait--) {
    moment->throw = dal_dice_roll(&game->dice, &moment->random);
    if (wait <= 0 && task->position.side == task->learner) {
      game->list_turns(&task->rules, &task->position, moment->throw, &moment->list);
      if (kinds[kind].fits(task, moment))
        break;
    }
    task->position = dal_player_play(player, &task->rules, &task->position, moment->throw,
                                     &moment->random, DAL_EFFORT_QUICK)
                         .result;
    if (task->position.phase == DAL_PHASE_OVER) {
      game->start(&task->rules, task->learner, &task->position);
      wait = OPENING_THROWS;
    }
  }
  task->throws[0] = moment->throw;
  task->n_throws = task->kind == DAL_TASK_MOVE;
  dal_turn_list_clear(&moment->list);
}

DalTask *dal_exercise_new(DalExercise kind, guint64 seed)
{
  DalTask *task = g_new0(DalTask, 1);

  task->id = g_strdup(kinds[kind].id);
  task->kind = kinds[kind].kind;
  task->rules = dal_rules_default();
  task->goal = (DalGoal){1, {{.kind = kinds[kind].goal}}};
  task->translated = TRUE;
  task->say = g_strdup(kinds[kind].say);
  task->hints[0] = g_strdup(kinds[kind].hint);
  task->done = g_strdup(kinds[kind].done);
  find_moment(task, kind, seed);
  if (task->kind == DAL_TASK_THROWS) {
    dal_task_provide_figure(task, "count");
    dal_task_provide_figure(task, "total");
  }
  return task;
}

DalExercise dal_exercise_draw(const guint misses[DAL_N_EXERCISES], DalRandom *random)
{
  DalExercise drawn = 0;
  guint total = 0;

  for (DalExercise kind = 0; kind < DAL_N_EXERCISES; kind++) {
    total += 1 + misses[kind];
    if (dal_random_below(random, total) <= misses[kind])
      drawn = kind;
  }
  return drawn;
}
