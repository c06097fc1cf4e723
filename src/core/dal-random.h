/* Seeded random numbers (SplitMix64). Unlike GRand this is a plain value: it can be copied, costs
 * nothing to seed, and gives the same sequence on every machine. Saved games depend on that
 * sequence, so it must never change. */
#pragma once

#include <glib.h>

typedef struct {
  guint64 state;
} DalRandom;

static inline guint64 dal_random_next(DalRandom *random)
{
  random->state += G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  guint64 bits = random->state;
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
  return bits ^ (bits >> 31);
}

/* One of a seed's many independent sequences: one for each game of a match, or throw of a game. */
static inline DalRandom dal_random_new(guint64 seed, guint64 stream)
{
  DalRandom mixer = {seed};
  mixer.state = dal_random_next(&mixer) ^ stream;
  return (DalRandom){dal_random_next(&mixer)};
}

/* A whole number from 0 to `limit` - 1. */
static inline guint dal_random_below(DalRandom *random, guint limit)
{
  return (guint)(((dal_random_next(random) >> 32) * limit) >> 32);
}

/* A number from 0 up to, but not including, 1. */
static inline double dal_random_fraction(DalRandom *random)
{
  return (double)(dal_random_next(random) >> 11) * 0x1p-53;
}
