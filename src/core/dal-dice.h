/* A game's dice or casting sticks, and the ways that they can fall. */
#pragma once

#include "core/dal-random.h"

enum {
  DAL_MAX_DICE = 4,
  DAL_MAX_FACES = 4,
  DAL_MAX_OUTCOMES = 64,
};

/* `count` fair dice that are all alike. */
typedef struct {
  guint8 count;
  guint8 n_faces;
  guint8 faces[DAL_MAX_FACES]; /* what each face is worth, in rising order */
} DalDice;

/* What each die shows. Entries past the game's number of dice are 0. */
typedef struct {
  guint8 dice[DAL_MAX_DICE];
} DalThrow;

/* A throw regardless of the order of its dice, and the number of outcomes that give it. */
typedef struct {
  DalThrow throw;
  guint weight;
} DalWeightedThrow;

/* The equally likely outcomes are numbered from 0, the last die changing fastest. */
guint dal_dice_count_outcomes(const DalDice *dice);
DalThrow dal_dice_outcome(const DalDice *dice, guint index);

/* Lists the distinct throws, each with its dice in rising order, and returns their number. */
guint dal_dice_list_throws(const DalDice *dice, DalWeightedThrow throws[DAL_MAX_OUTCOMES]);

DalThrow dal_dice_roll(const DalDice *dice, DalRandom *random);

guint dal_throw_total(DalThrow throw);
