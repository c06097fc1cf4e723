/* What there is to tell about the ways that one game is played: how its rule sets differ, who plays
 * it in the lab, and its rule sheet. Each game fills this table; the Variants place knows no more.
 */
#pragma once

#include "analysis/dal-reel.h"
#include "analysis/dal-sheet.h"

typedef enum {
  DAL_CERTAINTY_ATTESTED,      /* seen on surviving sets */
  DAL_CERTAINTY_RECONSTRUCTED, /* stated by an account of the rules */
  DAL_CERTAINTY_OUR_READING,
} DalCertainty;

/* A row in the comparison. Its texts are to be translated. */
typedef struct {
  const char *id;    /* for links; the key of the option, if one lies behind it */
  const char *label; /* the option's own, or one that begins with it */
  const char *text;
  const char *source; /* who says what */
  DalCertainty certainty;
  const char *doubt;    /* how sure we are, and why */
  const char *shown[2]; /* the rules strings of two sets that differ in it */
  DalStageFunc stage;
  /* A few words for the table. Two sets differ in this row if their words do. */
  char *(*describe)(const DalRules *rules);
} DalDifference;

typedef enum {
  DAL_TRAIT_ROUTE,
  DAL_TRAIT_DICE,
  DAL_TRAIT_WAKING,
  DAL_TRAIT_CAPTURE,
  DAL_N_TRAITS,
} DalTraitKind;

/* How a game of the three-row family does one of the things that they all do. */
typedef struct {
  const char *text; /* to be translated */
  DalStageFunc stage;
} DalTrait;

/* For each hole of one board, the hole of another that stands for it, or DAL_NO_HOLE. */
typedef struct {
  DalHole holes[DAL_MAX_HOLES];
} DalHoleMap;

typedef struct {
  const DalGame *game;
  const char *pair[2]; /* the rules strings that a comparison opens with */
  /* A position and a throw, in the notation, that give those two something to show. */
  const char *first_position;
  const char *first_throw;
  const DalDifference *differences;
  guint n_differences;
  const DalTrait *traits; /* DAL_N_TRAITS of them, or NULL outside the family */

  /* Carries pieces over to the board of other rules, in place, and returns their new number. NULL
   * if all the game's rules share one board. */
  guint (*refit)(const DalRules *from, const DalRules *to, DalPiece pieces[DAL_MAX_PIECES],
                 guint count, DalHoleMap *map);

  /* The lab's players, by id, and a sentence about them that is to be translated. */
  const char *careful;
  const char *careless;
  const char *players;
  gboolean is_slow; /* its games take long to play, so the lab begins with few */
  /* What the lab counts over time: DAL_EVENT_CAPTURED or DAL_EVENT_BORNE_OFF. */
  DalEventType milestone;
  guint early; /* the number of throws after which two sets' counts are compared */

  void (*write_sheet)(DalSheet *sheet);
} DalVariety;

const DalVariety *dal_variety_for(const DalGame *game);

/* One of the two sets that a comparison of the game opens with. */
DalRules dal_variety_get_rules(const DalVariety *variety, guint index);

/* The games of the three-row family, counted from 0; NULL after the last. */
const DalVariety *dal_variety_get_kin(guint index);

/* The position on the board of `to` that corresponds to one between turns under `from`. FALSE if
 * there is none. `map` may be NULL. */
gboolean dal_variety_correspond(const DalRules *from, const DalPosition *position,
                                const DalRules *to, DalPosition *result, DalHoleMap *map);

const DalDifference *dal_difference_find(const DalGame *game, const char *id);
gboolean dal_difference_separates(const DalDifference *difference, const DalRules *one,
                                  const DalRules *other);

/* Changes as little as it can of `rules`, so that the two differ in this row. */
void dal_difference_choose_rules(const DalDifference *difference, DalRules rules[2]);

const char *dal_certainty_get_label(DalCertainty certainty);

/* What an option says under these rules, as a translated sentence. */
char *dal_variety_describe_option(const DalRules *rules, guint option);
