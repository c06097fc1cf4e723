/* The options, rule sets and rules of Hounds and Jackals. docs/hounds.md gives the sources. */
#include "games/hounds/hounds-game.h"

#include <glib/gi18n.h>

const DalOption hounds_options[HOUNDS_N_OPTIONS] = {
    [HOUNDS_OPTION_FIVE_LINES] =
        {"five-lines", N_("Five lines"),
         N_("Lines lead forwards from 4 to 14 and from 6 to 20, and back from 5 to 2, from 8 to 3 and from 17 to 7."),
         N_("Lines lead forwards from 6 to 20 and from 8 to 10."),
         N_("A present-day account gives five lines. The board from Thebes has two; that they run forwards is our own reading."),
         0, 1},
    [HOUNDS_OPTION_ONE_OR_FIVE] =
        {"one-or-five", N_("Extra throw for a 1 or a 5"),
         N_("After any 1 or 5, played or not, the same side throws again."),
         N_("A side throws again only after entering a piece."),
         N_("The account that we follow contradicts itself on extra throws."), 0, 1},
    [HOUNDS_OPTION_WRAP] =
        {"wrap", N_("Round both tracks"),
         N_("From hole 30 a piece runs the other side’s track too, with its lines and blocks. Only the second hole 30 bears off, and nothing is captured."),
         N_("Each side keeps to its own track, so the sides never meet."),
         N_("The account that we follow contradicts itself on what comes after hole 30."), 0, 1},
    [HOUNDS_OPTION_QUICK] =
        {"quick", N_("Quick game"),
         N_("A piece is borne off as soon as it lands on its last hole 30."),
         N_("Once all five pieces have entered, a 5 bears one off from hole 30."),
         N_("This is our own house rule. It makes the game about half as long."), 0, 1},
};

/* The values are: five-lines, one-or-five, wrap, quick. */
const DalRuleSet hounds_sets[HOUNDS_N_SETS] = {
    {"hounds",
     /* Translators: the name of a rule set, after a city of ancient Egypt. */
     N_("Thebes board"),
     N_("No ancient rules survive. These are present-day rules, with the two lines of the board from Thebes."),
     N_("That the lines run forwards, that your own pieces block and that a move must be made are among our own readings."),
     {0, 0, 0, 0}},
    {"hounds-modern",
     /* Translators: the name of a rule set for Hounds and Jackals. */
     N_("Modern board"),
     N_("No ancient rules survive. These rules and their five lines follow a present-day account that credits Botermans (1987)."),
     N_("That your own pieces block, that a move must be made and that a line needs a free end are among our own readings."),
     {1, 1, 0, 0}},
};

static const char setting_up[] = N_("Setting up");
static const char moving[] = N_("Moving");
static const char blocks[] = N_("Blocks and lines");
static const char winning[] = N_("Winning");

const DalRuleNote hounds_notes[HOUNDS_N_NOTES] = {
    {setting_up, N_("Two tracks of 29 holes meet in a shared hole 30.")},
    {setting_up, N_("Five hounds and five jackals start in hand.")},
    {setting_up, N_("Lots are drawn for who starts.")},
    {moving, N_("Throw four sticks, and score the marked sides that are up, or 5 for none.")},
    {moving, N_("A 1 may enter a piece on hole 1, if that is free.")},
    {moving, N_("Any score may move one piece that many holes.")},
    {moving, N_("No two pieces share a hole, and none moves beyond the end of its route.")},
    {moving, N_("A move must be made if there is one."), TRUE},
    {moving, N_("Hole 30 holds any number of pieces and never blocks."), TRUE},
    {blocks, N_("No piece may pass one that stands on hole 10, 15, 20 or 25.")},
    {blocks, N_("Your own pieces block you too."), TRUE},
    {blocks, N_("Landing on the start of a line carries the piece to its end.")},
    {blocks, N_("A line ignores blocks."), TRUE},
    {blocks, N_("A move is not allowed if its line ends on a taken hole or on the piece’s own."),
     TRUE},
    {winning, N_("The first side to bear off all five pieces wins.")},
};
