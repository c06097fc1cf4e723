/* The game that is on the board, kept between runs, and the games that were finished. */
#pragma once

#include "core/dal-record.h"

typedef struct {
  char *id;
  /* Only rules, seats and date: reading every move of every game would make a long list slow. */
  DalRecord *head;
  DalResult result;
  guint throws;
} DalFinishedGame;

typedef struct {
  const DalGame *game;
  const char *computer; /* the opponent's id; NULL for games between two people */
  guint games;
  guint wins; /* the person's; between two people, the light side's */
  guint draws;
  guint throws;
} DalScore;

void dal_play_archive_keep_current(const DalRecord *record);

/* NULL if there is none. One that cannot be read is kept aside, and the user is told. */
DalRecord *dal_play_archive_load_current(void);

/* That game with all that can be redone; NULL if there is nothing. */
void dal_play_archive_keep_undone(const DalRecord *undone);
DalRecord *dal_play_archive_load_undone(void);

/* Adds a finished game, unless the very same one is there. */
void dal_play_archive_add(const DalRecord *record);
void dal_play_archive_remove(const char *id);
DalRecord *dal_play_archive_load(const char *id, GError **error);

/* Of DalFinishedGame, the newest first. */
GPtrArray *dal_play_archive_list(void);

/* One DalScore for each game and opponent. They point into `games`. */
GArray *dal_play_archive_score(const GPtrArray *games);
