#include "analysis/sahkku/sahkku-variety.h"

#include "games/sahkku/sahkku-game.h"

#include <glib/gi18n.h>

/* The topics of the game's notes. */
enum {
  SECTION_SETTING_UP = 0,
  SECTION_MOVING = 2,
  SECTION_CAPTURING = 3,
};

static void stage_route(DalReel *reel)
{
  dal_reel_set_up(reel, "0,a1/0,b15/m8:l");
  dal_reel_show_route(reel, DAL_SIDE_LIGHT);
  dal_reel_show_route(reel, DAL_SIDE_DARK);
}

static void stage_dice(DalReel *reel)
{
  dal_reel_set_up(reel, "13,m15,m12/15/m8:l");
  dal_reel_throw(reel, "230");
  dal_reel_try(reel, "m12", "m9");
  dal_reel_try(reel, "m15", "m13");
}

static void stage_waking(DalReel *reel)
{
  dal_reel_throw(reel, "X23");
  dal_reel_throw(reel, "XX0");
  dal_reel_throw(reel, "XXX");
  dal_reel_finish_turn(reel);
}

static void stage_capture(DalReel *reel)
{
  dal_reel_set_up(reel, "13,m13/12,m10,m10/m8:l");
  dal_reel_throw(reel, "320");
  dal_reel_try(reel, "m13", "m10");
  dal_reel_try(reel, "m10", "m8");
}

static const DalTrait traits[DAL_N_TRAITS] = {
    [DAL_TRAIT_ROUTE] =
        {N_("A soldier runs the middle row, the enemy’s row and the middle row again, and then comes home. In our reading, the sides meet head on."),
         stage_route},
    [DAL_TRAIT_DICE] =
        {N_("Three dice, each with an X, a two, a three and a blank. The X is called sáhkku and is worth one. Each die is a step of its own."),
         stage_dice},
    [DAL_TRAIT_WAKING] =
        {N_("The soldiers start asleep too, and an X wakes one. But first a side must enter play, with three X in up to three throws."),
         stage_waking},
    [DAL_TRAIT_CAPTURE] =
        {N_("A soldier captures all the awake enemies on a point, and wins the king over by landing on him. In our reading, sleepers are safe."),
         stage_capture},
};

static void stage_opening(DalReel *reel)
{
  dal_reel_set_up(reel, "start");
}

static void stage_light_route(DalReel *reel)
{
  dal_reel_set_up(reel, "0,a1/0,b15/m8:l");
  dal_reel_show_route(reel, DAL_SIDE_LIGHT);
}

static void write_sheet(DalSheet *sheet)
{
  dal_sheet_add_notes(sheet);
  dal_sheet_illustrate(sheet, SECTION_SETTING_UP, stage_opening,
                       _("The start, with the king in the middle."));
  dal_sheet_illustrate(sheet, SECTION_MOVING, stage_light_route, _("The women’s route."));
  dal_sheet_illustrate(sheet, SECTION_CAPTURING, stage_capture,
                       _("The three captures two men, and the two then wins the king."));
}

const DalVariety sahkku_variety = {
    .game = &sahkku_game,
    .pair = {"sahkku", "sahkku"},
    .first_position = "start",
    .first_throw = "XXX",
    .traits = traits,
    .careful = "careful",
    .careless = "random",
    .players = N_(
        "The careful player captures when it can, and keeps out of reach. The careless one moves by lot."),
    .is_slow = TRUE,
    .milestone = DAL_EVENT_CAPTURED,
    .early = 80,
    .write_sheet = write_sheet,
};
