#include "analysis/daldos/daldos-variety.h"

#include "games/daldos/daldos-geometry.h"

#include <glib/gi18n.h>

void daldos_set_up(DalReel *reel, const char *a, const char *m, const char *b, char side)
{
  const char *rows[DALDOS_N_ROWS] = {a, m, b};
  g_autoptr(GString) text = g_string_new(NULL);

  for (DaldosRow row = DALDOS_ROW_A; row < DALDOS_N_ROWS; row++) {
    for (guint i = 0; i < daldos_row_length(&reel->rules, row); i++)
      g_string_append_c(text, rows[row][MIN(i, strlen(rows[row]) - 1)]);
    g_string_append_c(text, row == DALDOS_ROW_B ? ':' : '/');
  }
  g_string_append_c(text, side);
  dal_reel_set_up(reel, text->str);
}

static void stage_route(DalReel *reel)
{
  daldos_set_up(reel, "...........L", ".", "...........D", 'l');
  dal_reel_show_route(reel, DAL_SIDE_LIGHT);
  dal_reel_show_route(reel, DAL_SIDE_DARK);
}

static void stage_dice(DalReel *reel)
{
  daldos_set_up(reel, "..l", "L...L.", "d", 'l');
  dal_reel_throw(reel, "23");
  dal_reel_try(reel, "m5", "m8");
  dal_reel_try(reel, "m1", "m3");
}

static void stage_waking(DalReel *reel)
{
  dal_reel_throw(reel, "23");
  dal_reel_throw(reel, "13");
  dal_reel_try(reel, "b1", "m4");
}

static void stage_capture(DalReel *reel)
{
  daldos_set_up(reel, ".l", "..L....D.", ".d", 'l');
  dal_reel_throw(reel, "23");
  dal_reel_try(reel, "m3", "m8");
  daldos_set_up(reel, ".l", "...........L.", "d", 'l');
  dal_reel_throw(reel, "22");
  dal_reel_finish_turn(reel);
}

static const DalTrait traits[DAL_N_TRAITS] = {
    [DAL_TRAIT_ROUTE] =
        {N_("Both sides sail up the middle row the same way, so one chases the other. Then a peg goes down the enemy’s row and into the middle again. It never comes home."),
         stage_route},
    [DAL_TRAIT_DICE] =
        {N_("Two long dice, each marked one to four. The one is called the dal. The dice move two pegs, or one peg by their sum."),
         stage_dice},
    [DAL_TRAIT_WAKING] =
        {N_("All pegs start asleep, and each needs a dal to wake. One dal is enough to get into the game."),
         stage_waking},
    [DAL_TRAIT_CAPTURE] =
        {N_("A peg captures the enemy peg that it lands on, awake or asleep. A hole holds only one peg, and there is no king."),
         stage_capture},
};

const DalVariety daldos_variety = {
    .game = &daldos_game,
    .pair = {"modern", "ostergaard-gaston"},
    .first_position = "start",
    .first_throw = "14",
    .differences = daldos_differences,
    .n_differences = DALDOS_N_DIFFERENCES,
    .traits = traits,
    .refit = daldos_refit,
    .careful = "habits",
    .careless = "random",
    .players = N_(
        "The careful player captures when it can, and keeps out of reach. The careless one moves by lot."),
    .milestone = DAL_EVENT_CAPTURED,
    .early = 40,
    .write_sheet = daldos_write_sheet,
};
