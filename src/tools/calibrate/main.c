/* daldos-calibrate RULES GAMES: lets the strongest player play itself, and compares the chances
 * that the app would show with how often those games were won. */
#include "analysis/dal-match.h"
#include "core/dal-error.h"
#include "games/dal-games.h"

#include <math.h>
#include <stdlib.h>

enum {
  TENTHS = 10,
  SEED = 1,
  /* Neighbouring positions say much the same, and a full estimate is slow. */
  THROWS_PER_SAMPLE = 16,
  EXIT_BAD_INPUT = 2,
};

typedef struct {
  guint64 positions;
  guint64 won;
  double said;
} Tenth;

static void play_game(const DalRules *rules, guint64 number, Tenth tenths[TENTHS])
{
  const DalStrategy *strategy = dal_strategy_for(rules->game);
  const DalPlayer *player = dal_player_strongest(rules->game);
  DalRandom random = dal_random_new(SEED, number);
  Tenth seen[2][TENTHS] = {0};
  DalPosition position;

  rules->game->start(rules, DAL_SIDE_LIGHT, &position);
  for (guint throws = 0; position.phase != DAL_PHASE_OVER && throws < DAL_MATCH_MAX_THROWS;
       throws++) {
    if ((throws + number) % THROWS_PER_SAMPLE == 0) {
      const double chance = strategy->win_chance(rules, &position, position.side, DAL_EFFORT_FULL);
      Tenth *tenth = &seen[position.side][MIN((guint)(chance * TENTHS), TENTHS - 1)];
      tenth->positions++;
      tenth->said += chance;
    }
    const DalThrow throw = dal_dice_roll(&rules->game->dice, &random);
    position = dal_player_play(player, rules, &position, throw, &random, DAL_EFFORT_QUICK).result;
  }

  const DalSide winner = rules->game->winner(rules, &position);
  for (DalSide side = DAL_SIDE_LIGHT; side <= DAL_SIDE_DARK; side++) {
    for (guint i = 0; i < TENTHS; i++) {
      tenths[i].positions += seen[side][i].positions;
      tenths[i].said += seen[side][i].said;
      tenths[i].won += side == winner ? seen[side][i].positions : 0;
    }
  }
}

static gboolean calibrate(const char *name, const char *count, GError **error)
{
  Tenth tenths[TENTHS] = {0};
  DalRules rules;
  guint64 games;
  double widest = 0;

  if (!dal_rules_parse(name, &rules, error) ||
      !g_ascii_string_to_unsigned(count, 10, 1, G_MAXUINT32, &games, error))
    return FALSE;
  if (!dal_strategy_for(rules.game)->win_chance)
    return dal_fail(error, "This game has no estimate of the chance of winning.");

  for (guint64 number = 0; number < games; number++)
    play_game(&rules, number, tenths);
  for (guint i = 0; i < TENTHS; i++) {
    if (tenths[i].positions == 0)
      continue;
    const double said = 100 * tenths[i].said / (double)tenths[i].positions;
    const double won = 100 * (double)tenths[i].won / (double)tenths[i].positions;
    g_print("tenth %u positions %" G_GUINT64_FORMAT " said %.1f won %.1f\n", i + 1,
            tenths[i].positions, said, won);
    widest = MAX(widest, fabs(said - won));
  }
  g_print("widest-gap %.1f\n", widest);
  return TRUE;
}

int main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;

  if (argc == 3 && calibrate(argv[1], argv[2], &error))
    return EXIT_SUCCESS;
  g_printerr("error: %s\n", error ? error->message : "Usage: daldos-calibrate RULES GAMES");
  return EXIT_BAD_INPUT;
}
