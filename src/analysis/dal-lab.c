#include "analysis/dal-lab.h"

#include "analysis/dal-player.h"
#include "analysis/dal-variety.h"

#include <stdatomic.h>

enum {
  MILESTONE_ROOM = 2 * DAL_MAX_PIECES
};

struct DalLab {
  DalLabResult result; /* the tallies are guarded by `lock` */
  GMutex lock;
  GPtrArray *threads;
  const DalVariety *variety;
  const DalPlayer *careful;
  const DalPlayer *careless;
  _Atomic guint64 next_job;
  atomic_bool stopped;
};

typedef struct {
  DalSide first;
  DalSide winner;
  guint throws;
  guint moved; /* the throws that allowed a move */
  guint lost;
  guint choices;
  guint n_milestones;
  guint16 milestones[MILESTONE_ROOM]; /* the number of the throw at which each came */
} Game;

/* A turn counts its own captures; other events take a replay. */
static guint count_milestones(const DalLab *lab, const DalRules *rules, DalPosition position,
                              DalThrow throw, const DalTurn *turn)
{
  if (lab->variety->milestone == DAL_EVENT_CAPTURED || turn->n_steps == 0)
    return turn->n_captured;

  DalEvents events = {0};
  guint count = 0;
  dal_game_play_turn(rules, &position, throw, turn, &events);
  for (guint i = 0; i < events.count; i++)
    count += events.events[i].type == lab->variety->milestone;
  return count;
}

static void play(const DalLab *lab, const DalRules *rules, const DalPlayer *dark, guint64 stream,
                 Game *game)
{
  const DalLabPlan *plan = &lab->result.plan;
  const DalPlayer *players[] = {lab->careful, dark};
  DalRandom dice = dal_random_new(plan->seed, 2 * stream);
  DalRandom lots = dal_random_new(plan->seed, 2 * stream + 1);
  DalPosition position;
  g_auto(DalTurnList) list;

  dal_turn_list_init(&list);
  rules->game->start(rules, game->first, &position);
  while (position.phase != DAL_PHASE_OVER && game->throws < plan->max_throws) {
    const DalThrow throw = dal_dice_roll(&rules->game->dice, &dice);
    const DalChoice choice = {rules, &position, &list, &lots, DAL_EFFORT_QUICK};

    rules->game->list_turns(rules, &position, throw, &list);
    const DalTurn *turn = &list.turns[list.count > 1 ? players[position.side]->choose(&choice) : 0];
    game->throws++;
    if (turn->n_steps > 0) {
      game->moved++;
      game->choices += list.count;
    } else {
      game->lost++;
    }
    for (guint n = count_milestones(lab, rules, position, throw, turn);
         n > 0 && game->n_milestones < MILESTONE_ROOM; n--)
      game->milestones[game->n_milestones++] = game->throws;
    position = turn->result;
  }
  game->winner = rules->game->winner(rules, &position);
}

static void add_to_sums(DalSums *sums, guint64 x, guint64 y)
{
  sums->x += x;
  sums->y += y;
  sums->xx += x * x;
  sums->xy += x * y;
  sums->yy += y * y;
}

static void count_game(DalTally *tally, const Game *game)
{
  tally->games++;
  add_to_sums(&tally->lost, game->lost, game->throws);
  add_to_sums(&tally->choices, game->choices, game->moved);
  for (guint i = 0; i < game->n_milestones; i++) {
    tally->milestones[game->milestones[i]]++;
    tally->milestone_squares[game->milestones[i]] += 2 * i + 1;
  }
  if (game->winner == DAL_SIDE_NONE) {
    tally->cut_off++;
    return;
  }
  tally->first_wins += game->winner == game->first;
  tally->lengths[game->throws]++;
  add_to_sums(&tally->length, game->throws, 1);
}

static void count_duel(DalTally *tally, const Game *game)
{
  tally->duels++;
  tally->duels_cut_off += game->winner == DAL_SIDE_NONE;
  tally->careful_wins += game->winner == DAL_SIDE_LIGHT;
}

/* The four kinds of job take turns, so that every figure fills in at the same pace. */
static gpointer work(gpointer data)
{
  DalLab *lab = data;
  const DalLabPlan *plan = &lab->result.plan;
  guint64 job;

  while (!atomic_load(&lab->stopped) &&
         (job = atomic_fetch_add(&lab->next_job, 1)) < 4 * plan->games) {
    const guint set = job % 2;
    const gboolean is_duel = job / 2 % 2 != 0;
    Game game = {.first = job / 4 % 2 ? DAL_SIDE_DARK : DAL_SIDE_LIGHT};

    if (is_duel && plan->skip_duels)
      continue;
    play(lab, &plan->rules[set], is_duel ? lab->careless : lab->careful, job, &game);
    g_mutex_lock(&lab->lock);
    (is_duel ? count_duel : count_game)(&lab->result.tallies[set], &game);
    g_mutex_unlock(&lab->lock);
  }
  return NULL;
}

DalLab *dal_lab_start(const DalLabPlan *plan)
{
  g_return_val_if_fail(plan->rules[0].game == plan->rules[1].game, NULL);

  const DalGame *game = plan->rules[0].game;
  const guint n_threads = plan->threads ? plan->threads : g_get_num_processors();
  DalLab *lab = g_new0(DalLab, 1);

  lab->result.plan = *plan;
  if (plan->max_throws == 0 || plan->max_throws > DAL_LAB_MAX_THROWS)
    lab->result.plan.max_throws = DAL_LAB_MAX_THROWS;
  lab->variety = dal_variety_for(game);
  lab->careful = dal_player_find(game, lab->variety->careful, NULL);
  lab->careless = dal_player_find(game, lab->variety->careless, NULL);
  lab->threads = g_ptr_array_new();
  g_mutex_init(&lab->lock);
  for (guint i = 0; i < n_threads; i++)
    g_ptr_array_add(lab->threads, g_thread_new("lab", work, lab));
  return lab;
}

void dal_lab_wait(DalLab *lab)
{
  while (lab->threads->len > 0)
    g_thread_join(g_ptr_array_steal_index_fast(lab->threads, 0));
}

void dal_lab_free(DalLab *lab)
{
  atomic_store(&lab->stopped, TRUE);
  dal_lab_wait(lab);
  g_ptr_array_unref(lab->threads);
  g_mutex_clear(&lab->lock);
  g_free(lab);
}

DalLabResult *dal_lab_get_result(DalLab *lab)
{
  g_mutex_lock(&lab->lock);
  DalLabResult *result = g_memdup2(&lab->result, sizeof lab->result);
  g_mutex_unlock(&lab->lock);
  return result;
}

double dal_lab_result_progress(const DalLabResult *result)
{
  const guint64 planned = result->plan.games * (result->plan.skip_duels ? 2 : 4);
  guint64 played = 0;

  for (guint set = 0; set < 2; set++)
    played += result->tallies[set].games + result->tallies[set].duels;
  return played == planned ? 1 : (double)played / (double)planned;
}
