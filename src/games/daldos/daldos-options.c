/* The rule options of Daldøs and its five rule sets. docs/rules.md gives the sources. */
#include "games/daldos/daldos-game.h"

#include <glib/gi18n.h>

const DalOption daldos_options[DALDOS_N_OPTIONS] = {
    [DALDOS_OPTION_PEGS] =
        {"pegs", N_("Pegs a side"),
         N_("Each home row has one hole for each peg, and the middle row has one more."), NULL,
         N_("Danish boards have 16 pegs a side, and Norwegian boards 12."), DALDOS_MIN_PEGS,
         DALDOS_MAX_PEGS},
    [DALDOS_OPTION_JUMP_OWN] =
        {"jump-own", N_("Jumping your own pegs"), N_("A peg may pass pegs of its own side."),
         N_("A peg may not pass pegs of its own side."),
         N_("Present-day accounts allow it. Sørensen (1973) and Østergaard and Gaston (2001) do not."),
         0, 1},
    [DALDOS_OPTION_EXTRA_THROW] =
        {"extra-throw", N_("Extra throw for a double dal"),
         N_("After a double dal, played or not, the same side throws again."),
         N_("The sides always take turns."),
         N_("Both published rule sets give the extra throw. The modern house rules do not."), 0, 1},
    [DALDOS_OPTION_WAKE_IN_ORDER] = {"wake-in-order", N_("Waking in order"),
                                     N_("Only the sleeping peg nearest the stern may wake."),
                                     N_("Any sleeping peg that has room to move may wake."),
                                     N_("Østergaard and Gaston (2001) wake the pegs in order."), 0,
                                     1},
    [DALDOS_OPTION_STEPWISE] =
        {"stepwise", N_("One die at a time"),
         N_("Each die is a step of its own, for one peg or two, and each landing can capture."),
         N_("One peg moves the sum, or two different pegs move one die each."),
         N_("This is how we read Østergaard and Gaston (2001) and the rules from Jæren."), 0, 1},
    [DALDOS_OPTION_QUICK] = {"quick", N_("Quick game"),
                             N_("A side with only one peg left has lost."),
                             N_("A side has lost when its last peg is captured."),
                             N_("The quick game comes from a short present-day account."), 0, 1},
    [DALDOS_OPTION_OPENING_THROW] =
        {"opening-throw", N_("Throwing for the start"),
         N_("Both sides throw, and the higher total starts. After a tie they throw again."),
         N_("The players choose who starts."),
         N_("All the rule sets but the modern one throw for the start."), 0, 1},
    [DALDOS_OPTION_DRAW] = {"draw", N_("Agreed draw"), N_("The players may agree on a draw."),
                            N_("The game is played to the end."),
                            N_("Sørensen (1973) lets the players agree on a draw."), 0, 1},
};

/* The values are: pegs, jump-own, extra-throw, wake-in-order, stepwise, quick, opening-throw, draw.
 */
const DalRuleSet daldos_sets[DALDOS_N_SETS] = {
    /* Translators: the name of a rule set. */
    {"modern",
     N_("Modern"),
     N_("Present-day house rules on the Norwegian board."),
     NULL,
     {12, 1, 0, 0, 0, 0, 0, 0},
     DALDOS_LOOK_NORWEGIAN},
    /* Translators: the name of a rule set, in which few moves are forbidden. */
    {"open",
     N_("Open rules"),
     N_("A popular short account of the game."),
     N_("The board size, waking on a sum and the duty to use both dice are our own reading."),
     {16, 1, 1, 0, 0, 0, 1, 0},
     DALDOS_LOOK_DANISH},
    /* Translators: the name of a rule set, after a town in Denmark. */
    {"thisted",
     N_("Thisted"),
     N_("Svend Sørensen’s reconstruction of 1973 for Thisted Museum, known to us at second hand."),
     N_("Waking on a sum and the duty to use both dice are our own reading."),
     {16, 0, 1, 0, 0, 0, 1, 1},
     DALDOS_LOOK_DANISH},
    /* Translators: the name of a rule set, after its authors. */
    {"ostergaard-gaston",
     N_("Østergaard and Gaston"),
     N_("Erik Østergaard and Anne Gaston’s reconstruction of 2001, known to us at second hand."),
     N_("The duty to use both dice is our own reading, and so is the way that captures and safety in the enemy’s row follow from the other rules."),
     {16, 0, 1, 1, 1, 0, 1, 0},
     DALDOS_LOOK_DANISH},
    /* Translators: the name of a rule set, after a district in Norway. */
    {"jaeren",
     N_("Jæren"),
     N_("Norwegian daldøsa after Alf Næsheim (2001), by way of Ludii. The evidence is weak."),
     N_("The duty to use both dice is our own reading."),
     {12, 0, 1, 0, 1, 0, 1, 0},
     DALDOS_LOOK_NORWEGIAN},
};
