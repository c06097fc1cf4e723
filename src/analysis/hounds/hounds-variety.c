#include "analysis/hounds/hounds-variety.h"

#include "games/hounds/hounds-game.h"

#include <glib/gi18n.h>

/* The topics of the game's notes. */
enum {
  SECTION_SETTING_UP,
  SECTION_MOVING,
  SECTION_LINES,
  SECTION_WINNING,
};

static void stage_lines(DalReel *reel)
{
  dal_reel_set_up(reel, "0,0,0,0,2/0,0,0,0,7:l");
  dal_reel_throw(reel, "2");
  dal_reel_try(reel, "l2", "l4");
  dal_reel_throw(reel, "1");
  dal_reel_try(reel, "d7", "d8");
  dal_reel_say_option(reel, "five-lines");
}

static char *describe_lines(const DalRules *rules)
{
  return g_strdup(rules->values[HOUNDS_OPTION_FIVE_LINES] ? _("Yes, two forwards and three back")
                                                          : _("No, only two, both forwards"));
}

static void stage_extra_throw(DalReel *reel)
{
  dal_reel_set_up(reel, "0,0,0,0,11/0,0,0,0,9:l");
  dal_reel_throw(reel, "5");
  dal_reel_try(reel, "l11", "l16");
  dal_reel_throw(reel, "3");
  dal_reel_finish_turn(reel);
  dal_reel_say_option(reel, "one-or-five");
}

static char *describe_extra_throw(const DalRules *rules)
{
  return g_strdup(rules->values[HOUNDS_OPTION_ONE_OR_FIVE] ? _("Yes, after any 1 or 5")
                                                           : _("No, only after entering a piece"));
}

static void stage_wrap(DalReel *reel)
{
  dal_reel_set_up(reel, "0,0,0,11,28/0,0,0,0,9:l");
  dal_reel_throw(reel, "4");
  dal_reel_try(reel, "l28", "d2");
  dal_reel_say_option(reel, "wrap");
}

static char *describe_wrap(const DalRules *rules)
{
  return g_strdup(rules->values[HOUNDS_OPTION_WRAP] ? _("Yes, the race goes on after hole 30")
                                                    : _("No, the race ends at hole 30"));
}

static void stage_quick(DalReel *reel)
{
  const gboolean wraps = reel->rules.values[HOUNDS_OPTION_WRAP];

  dal_reel_set_up(reel, wraps ? "0,0,0,11,57/0,0,0,0,9:l" : "0,0,0,11,27/0,0,0,0,9:l");
  dal_reel_throw(reel, "3");
  dal_reel_try(reel, wraps ? "d27" : "l27", "30");
  dal_reel_say_option(reel, "quick");
}

static char *describe_quick(const DalRules *rules)
{
  return g_strdup(rules->values[HOUNDS_OPTION_QUICK] ? _("Yes, a piece is borne off at once")
                                                     : _("No, it takes a 5 to bear off"));
}

static const DalDifference differences[] = {
    {"five-lines",
     N_("Five lines"),
     N_("A line carries a piece from one hole to another. On one board all the lines are shortcuts. On the other, most are setbacks."),
     N_("The Digital Ludeme Project gives the holes that the board from Thebes links. A web account that credits Botermans (1987) gives five lines."),
     DAL_CERTAINTY_OUR_READING,
     N_("The two lines can be seen on the ancient board, but that they run forwards is our reading. No ancient rules survive."),
     {"hounds", "hounds-modern"},
     stage_lines,
     describe_lines},
    {"one-or-five",
     N_("Extra throw for a 1 or a 5"),
     N_("A side throws again either when it has entered a piece, or after every 1 and 5, even one that it could not play."),
     N_("A web account that credits Botermans (1987) says both things."),
     DAL_CERTAINTY_OUR_READING,
     N_("The account contradicts itself, so we offer both readings. No ancient rules survive."),
     {"hounds", "hounds-modern"},
     stage_extra_throw,
     describe_extra_throw},
    {"wrap",
     N_("Round both tracks"),
     N_("Either the race ends at hole 30, or it goes on round the other side’s track. Only then do the sides ever meet."),
     N_("A web account that credits Botermans (1987) says both things."),
     DAL_CERTAINTY_OUR_READING,
     N_("The account contradicts itself, so we offer both readings. No ancient rules survive."),
     {"hounds", "hounds,wrap=yes"},
     stage_wrap,
     describe_wrap},
    {"quick",
     N_("Quick game"),
     N_("Waiting for a 5 to bear off takes many throws. In the quick game, a piece is borne off as soon as it arrives."),
     N_("This is our own house rule, and is in no source."),
     DAL_CERTAINTY_OUR_READING,
     N_("We made it up to shorten the game."),
     {"hounds", "hounds,quick=yes"},
     stage_quick,
     describe_quick},
};

static void stage_route(DalReel *reel)
{
  dal_reel_show_route(reel, DAL_SIDE_LIGHT);
}

static void stage_shortcut(DalReel *reel)
{
  dal_reel_set_up(reel, "0,0,0,0,3/0,0,0,0,0:l");
  dal_reel_throw(reel, "3");
  dal_reel_try(reel, "l3", "l6");
}

static void stage_block(DalReel *reel)
{
  dal_reel_set_up(reel, "0,0,0,13,15/0,0,0,0,0:l");
  dal_reel_throw(reel, "3");
  dal_reel_try(reel, "l13", "l16");
}

static void write_sheet(DalSheet *sheet)
{
  const guint8 *values = sheet->rules.values;

  sheet->needs_numbers = TRUE;
  dal_sheet_add_notes(sheet);
  dal_sheet_add_option_to(sheet, SECTION_SETTING_UP, HOUNDS_OPTION_WRAP, TRUE);
  dal_sheet_add_option_to(sheet, SECTION_MOVING, HOUNDS_OPTION_ONE_OR_FIVE, TRUE);
  dal_sheet_add_option_to(sheet, SECTION_LINES, HOUNDS_OPTION_FIVE_LINES,
                          !values[HOUNDS_OPTION_FIVE_LINES]);
  dal_sheet_add_option_to(sheet, SECTION_WINNING, HOUNDS_OPTION_QUICK, values[HOUNDS_OPTION_QUICK]);
  dal_sheet_illustrate(sheet, SECTION_SETTING_UP, stage_route, _("The hounds’ route."));
  dal_sheet_illustrate(sheet, SECTION_MOVING, stage_shortcut,
                       _("With a 3, the hound reaches hole 6, and the line carries it to 20."));
  dal_sheet_illustrate(sheet, SECTION_LINES, stage_block,
                       _("The piece on hole 15 blocks the one behind it."));
}

const DalVariety hounds_variety = {
    .game = &hounds_game,
    .pair = {"hounds", "hounds-modern"},
    .first_position = "0,0,0,3,15/0,0,0,2,11:l",
    .first_throw = "2",
    .differences = differences,
    .n_differences = G_N_ELEMENTS(differences),
    .careful = "careful",
    .careless = "random",
    .players = N_(
        "The careful player knows which holes are good to stand in. The careless one moves by lot."),
    .milestone = DAL_EVENT_BORNE_OFF,
    .early = 150,
    .write_sheet = write_sheet,
};
