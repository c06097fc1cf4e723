/* The rules of Sáhkku for rule sheets. docs/sahkku.md gives the sources. */
#include "games/sahkku/sahkku-game.h"

#include <glib/gi18n.h>

static const char setting_up[] = N_("Setting up");
static const char entering[] = N_("Entering play");
static const char moving[] = N_("Moving");
static const char capturing[] = N_("Capturing");
static const char king[] = N_("The king");
static const char winning[] = N_("Winning");

const DalRuleNote sahkku_notes[SAHKKU_N_NOTES] = {
    {setting_up,
     N_("Fifteen soldiers a side, the women and the men, fill the outer rows, asleep. The king, gonagas, stands in the middle and belongs to no one.")},
    {setting_up, N_("Each of the three dice shows X (sáhkku, worth 1), 2, 3 or a blank.")},
    {setting_up, N_("Lots are drawn for who starts."), TRUE},
    {entering,
     N_("A side enters play by throwing three X in up to three throws, setting each X aside. It then plays the three X.")},
    {entering,
     N_("An X set aside does not carry over to the next turn. A side that has entered throws once a turn."),
     TRUE},
    {moving,
     N_("Soldiers go along their home row, back along the middle row, along the enemy’s row, back along the middle row and home again.")},
    {moving,
     N_("Dark’s route is light’s turned half a circle, so the sides meet head on in the middle row."),
     TRUE},
    {moving,
     N_("Each die is one step of one piece and is never divided. The dice may go on one piece or several.")},
    {moving, N_("An X may wake a soldier.")},
    {moving, N_("A blank is no step. A turn plays as many dice as any order allows."), TRUE},
    {moving,
     N_("A step may pass anything, but nothing lands on a sleeper. Waking is a step of one point, so only the foremost sleeper can wake. It may then use the other dice."),
     TRUE},
    {moving, N_("Once the enemy has no sleepers, an X must wake a soldier if one can wake."), TRUE},
    {capturing, N_("Landing on awake enemy soldiers captures them all.")},
    {capturing,
     N_("Awake soldiers of one side may share a point. A waking step captures as any other does."),
     TRUE},
    {king,
     N_("A soldier that lands on the king’s point wins him for its side, from the enemy too.")},
    {king,
     N_("His owner may spend a die to move him that many points in a straight line, either way along or across the rows.")},
    {king,
     N_("The king captures as a soldier does, may move in the turn he is won, and never leaves the board."),
     TRUE},
    {king,
     N_("He may share a point with his side’s soldiers, but neither travels with them nor shields them."),
     TRUE},
    {winning, N_("Capturing all the enemy’s soldiers wins. The king does not count.")},
    {winning, N_("The game ends with the last capture, even if dice are left."), TRUE},
};
