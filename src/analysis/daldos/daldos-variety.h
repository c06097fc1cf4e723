/* Daldøs in the Variants place. */
#pragma once

#include "analysis/dal-variety.h"

enum {
  DALDOS_N_DIFFERENCES = 9
};

extern const DalVariety daldos_variety;
extern const DalDifference daldos_differences[DALDOS_N_DIFFERENCES];

guint daldos_refit(const DalRules *from, const DalRules *to, DalPiece pieces[DAL_MAX_PIECES],
                   guint count, DalHoleMap *map);
void daldos_write_sheet(DalSheet *sheet);

/* Sets up a position on a board of any size: each row is cut to length, or filled up with its last
 * character. A script keeps to the smallest board's holes and pegs. */
void daldos_set_up(DalReel *reel, const char *a, const char *m, const char *b, char side);
