/* Sáhkku as a DalGame. docs/sahkku.md gives the rules and the notation. */
#pragma once

#include "core/dal-game.h"

/* A DalPiece's kind. Light's soldiers are the women, and dark's the men. Like soldiers on one point
 * are one DalPiece with a count, so a point can hold three groups, all of one side. */
typedef enum {
  SAHKKU_KIND_SOLDIER,  /* in the middle row, it is heading for the enemy's row */
  SAHKKU_KIND_HOMEWARD, /* a soldier in the middle row that is heading for its own row */
  SAHKKU_KIND_KING,     /* his `side` is his owner: DAL_SIDE_NONE until he is first won */
} SahkkuKind;

enum {
  SAHKKU_BLANK = 0, /* the faces are blank, X, 2 and 3 */
  SAHKKU_X = 1,
  SAHKKU_N_DICE = 3,
  SAHKKU_ENTRY_THROWS = 3,
  SAHKKU_SOLDIERS = 15,
  SAHKKU_N_NOTES = 20,
};

extern const DalGame sahkku_game;
extern const DalNotation sahkku_notation;
extern const DalWords sahkku_words;
extern const DalRuleNote sahkku_notes[SAHKKU_N_NOTES];
