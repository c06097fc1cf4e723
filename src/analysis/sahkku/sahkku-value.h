/* An estimate of who will win a game of Sáhkku: a logistic curve over a few counted features. */
#pragma once

#include "games/sahkku/sahkku-board.h"

enum {
  SAHKKU_N_FEATURES = 18
};

/* What the next throw of one side could do. These are quick estimates for the players, which ignore
 * sleepers in the way and the duty to play all dice; dal-odds.h has the exact figures. */
typedef struct {
  double soldiers; /* each enemy soldier's chance of being within reach, added up */
  double any;      /* the chance that any is */
  double king;     /* the chance that the king can be won */
} SahkkuReach;

SahkkuReach sahkku_estimate_reach(const SahkkuBoard *board, DalSide side);

/* For the side to throw, in a game that is not over. */
void sahkku_list_features(const DalPosition *position, double features[SAHKKU_N_FEATURES]);

/* tests/games/fit-sahkku.c finds these by self-play. */
extern const double sahkku_weights[SAHKKU_N_FEATURES];

/* The chance that `side` wins from a position between turns. */
double sahkku_value(const double weights[SAHKKU_N_FEATURES], const DalPosition *position,
                    DalSide side);
