/* The finished games, with the score against each opponent.
 *
 * Signal: "chosen" (const char *id), of a game in the archive to look at. */
#pragma once

#include <adwaita.h>

#define DAL_TYPE_PLAY_GAMES (dal_play_games_get_type())
G_DECLARE_FINAL_TYPE(DalPlayGames, dal_play_games, DAL, PLAY_GAMES, AdwBin)

/* Reads the archive anew. */
void dal_play_games_refresh(DalPlayGames *self);

/* The next refresh shows the newest games. */
void dal_play_games_rewind(DalPlayGames *self);
