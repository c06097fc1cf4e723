/* A game in play: whose turn it is, the computer's moves, undo and the ending.
 *
 * It keeps no clock. Whoever shows it calls dal_play_advance() when ready for the next thing that
 * needs no person, so the game never runs ahead of the board, or on while hidden. A request that
 * does not fit the stage is ignored.
 *
 * Signals:
 *   "acted" (const DalPlayed *)   a throw or a step, to be animated
 *   "jumped" (guint DalJump)      the position changed at a stroke
 *   "changed" ()                  follows both, and any other change of stage */
#pragma once

#include "model/dal-play-log.h"
#include "model/dal-play-setup.h"

#include <gio/gio.h>

typedef enum {
  DAL_STAGE_THROW,    /* a person is to throw */
  DAL_STAGE_ENTER,    /* a person is to enter real dice, for either side */
  DAL_STAGE_MOVE,     /* a person is to move */
  DAL_STAGE_COMPUTER, /* the computer is to throw or move */
  DAL_STAGE_HELD,     /* see dal_play_set_held() */
  DAL_STAGE_OVER,
} DalStage;

typedef enum {
  DAL_JUMP_LOADED,
  DAL_JUMP_UNDONE,
  DAL_JUMP_REDONE,
  DAL_JUMP_ENDED, /* by a resignation or a draw */
} DalJump;

typedef enum {
  DAL_PLAYED_OPENING, /* a throw for who starts */
  DAL_PLAYED_THROW,
  DAL_PLAYED_STEP,
} DalPlayedType;

typedef enum {
  DAL_OPENING_GOES_ON,
  DAL_OPENING_TIED,
  DAL_OPENING_SETTLED,
} DalOpening;

typedef struct {
  DalPlayedType type;
  DalSide side;
  DalThrow throw;
  DalEvents events;
  DalOpening opening; /* after an opening throw */
} DalPlayed;

#define DAL_TYPE_PLAY (dal_play_get_type())
G_DECLARE_FINAL_TYPE(DalPlay, dal_play, DAL, PLAY, GObject)

/* Property: "auto-throw" (boolean), to throw for people too. */

/* Both take the record over. */
DalPlay *dal_play_new(DalRecord *record);
void dal_play_load(DalPlay *self, DalRecord *record);

/* Valid until the next dal_play_load(). */
const DalRecord *dal_play_get_record(DalPlay *self);
DalStage dal_play_get_stage(DalPlay *self);

/* The side that acts next. */
DalSide dal_play_get_side(DalPlay *self);

/* Whether the sides are still throwing for who starts. */
gboolean dal_play_is_opening(DalPlay *self);

/* Whether replacing the game would lose something that a person did. */
gboolean dal_play_is_in_progress(DalPlay *self);

void dal_play_throw(DalPlay *self);
void dal_play_enter_throw(DalPlay *self, DalThrow throw);
void dal_play_step(DalPlay *self, DalStep step);

/* Whether the game goes on without a person: the computer's turn, or a throw that runs by itself.
 */
gboolean dal_play_is_automatic(DalPlay *self);

/* Plays one automatic throw or step. If the computer must think first, "changed" comes when it is
 * ready to be advanced again. */
void dal_play_advance(DalPlay *self);

/* Stops the game where it is, so that a tutor can speak. Any jump lets it go again. */
void dal_play_set_held(DalPlay *self, gboolean held);

gboolean dal_play_can_undo(DalPlay *self);
gboolean dal_play_can_redo(DalPlay *self);
void dal_play_undo(DalPlay *self);
void dal_play_redo(DalPlay *self);

/* For keeping redo while the game is stored: see dal_play_log_copy_undone(). */
DalRecord *dal_play_copy_undone(DalPlay *self);
void dal_play_restore_undone(DalPlay *self, const DalRecord *undone);

/* Takes back all the steps of the last turn. */
void dal_play_take_back(DalPlay *self);

/* The person who would resign or offer a draw now, or DAL_SIDE_NONE if nobody can. */
DalSide dal_play_get_speaker(DalPlay *self);
void dal_play_resign(DalPlay *self, DalSide loser);

gboolean dal_play_can_draw(DalPlay *self);

/* Two people agree by this call. The computer agrees only when it is behind; FALSE if it declines.
 */
gboolean dal_play_offer_draw(DalPlay *self);
