/* Where two rule sets part: in a game with the same dice, or anywhere. */
#pragma once

#include "analysis/dal-pair.h"

/* Throw number `number`, counted from 0, of the dice that both games share. */
DalThrow dal_parting_throw(const DalGame *game, guint64 seed, guint number);

typedef struct {
  DalTurn turns[2];
  gboolean parts; /* one board's player wants a turn that the other board cannot match */
  int option;     /* the rule behind that, or DAL_NO_OPTION */
} DalTwinTurn;

/* What the game's careful player does with a throw on each board of a pair between turns. As long
 * as either could do what the other wants, both do the same. */
DalTwinTurn dal_parting_choose(const DalPair *pair, DalThrow throw, DalRandom *random);

typedef struct {
  DalPair pair;
  DalThrow throw;
  int option;
} DalFinding;

/* Plays games by lot until a position comes up in which the two sets answer a throw differently,
 * if it can by another switch than the option `avoid`. FALSE if it finds none within its limit, or
 * if `*stop`, which another thread may set atomically, becomes true. */
gboolean dal_parting_search(const DalRules rules[2], guint64 seed, int avoid, const int *stop,
                            DalFinding *finding);
