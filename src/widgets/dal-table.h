/* A board and its dice, on which the user makes moves by click, drag or keyboard. The dice lie
 * below a lying board and beside an upright one.
 *
 * The table never changes the position. It reports what the user asks for; the owner plays that
 * through the game's table and hands back the result:
 *
 *   "throw-requested"  ->  begin_turn(…, &events);  dal_table_play_throw(table, throw, &position,
 * &events); "step-chosen"      ->  apply(…, &events);       dal_table_play_step(table, &position,
 * &events);
 *
 * Calls to dal_table_play_…() queue up, so a whole turn can be handed over at once.
 *
 * Signals; pointers hold only during the call:
 *   "throw-requested" ()                   the dice were clicked, in DAL_PHASE_THROW and at rest
 *   "step-chosen" (const DalStep *)        a legal step
 *   "refused" (const DalRefusal *, guint from, guint to)
 *                                          the culprit is flashed; show
 * _(refusal->reason->sentence) "step-pointed" (const DalStep *)       the step under the pointer or
 * the focus, or NULL "selected" (guint hole)                the user picked up a piece; DAL_NO_HOLE
 * when let go "decorate" (DalScene *)                add marks, badges, piles, routes and the
 * viewer here "played" (const DalEvents *)           one queued throw or step has been shown: time
 * to speak "done" ()                              the queue is empty; never from within a
 * …_play_…() call
 *
 * Property: "speed" (double, 1 by default), for both board and dice. */
#pragma once

#include "widgets/dal-board.h"
#include "widgets/dal-dice-view.h"

#define DAL_TYPE_TABLE (dal_table_get_type())
G_DECLARE_FINAL_TYPE(DalTable, dal_table, DAL, TABLE, GtkWidget)

GtkWidget *dal_table_new(void);

/* Shows a position at once, with its dice if it is in mid-turn. What was queued is dropped, and its
 * "done" never comes. */
void dal_table_set_position(DalTable *self, const DalRules *rules, const DalPosition *position);

/* The last position handed over, even if its animation has not ended. */
const DalPosition *dal_table_get_position(DalTable *self);

/* Rolls the dice. `after` and `events` (may be NULL) are what `begin_turn` gave. The dice of a lost
 * throw stay in view for a moment before anything else happens. */
void dal_table_play_throw(DalTable *self, DalThrow throw, const DalPosition *after,
                          const DalEvents *events);

/* Moves the pieces. `after` and `events` are what `apply` gave, for one step or several. */
void dal_table_play_step(DalTable *self, const DalPosition *after, const DalEvents *events);

/* Queues the throw and each step of a turn from `list_turns`, from dal_table_get_position(). */
void dal_table_play_turn(DalTable *self, DalThrow throw, const DalTurn *turn);

/* Queues a rest, such as between the computer's moves. It is scaled by the speed, and holds even
 * when animations are off, since it is time to read. */
void dal_table_play_pause(DalTable *self, guint milliseconds);

gboolean dal_table_is_busy(DalTable *self);

/* Skips all that is queued, if anything, and emits its "played" signals and "done" at once. */
void dal_table_finish(DalTable *self);

/* Whether the user may move and throw; TRUE at first. When FALSE nothing is marked as movable, and
 * the board's own "hole-activated" is free for other uses, such as ticking holes. */
void dal_table_set_active(DalTable *self, gboolean active);

/* Whether the pieces that can move are ringed; TRUE at first. Off for a quiz. */
void dal_table_set_show_movable(DalTable *self, gboolean show);

/* Whether the paths of the last turn stay on the board; TRUE at first. */
void dal_table_set_show_last_move(DalTable *self, gboolean show);

void dal_table_set_show_dice(DalTable *self, gboolean show);

/* Puts a widget of the owner's, such as a Throw button, next to the dice; NULL removes it. */
void dal_table_set_extra(DalTable *self, GtkWidget *extra);

/* Builds the scene anew, emitting "decorate": call it when the owner's marks have changed. */
void dal_table_refresh(DalTable *self);

/* The position that the scene being decorated shows. It lags behind during animations. */
const DalPosition *dal_table_get_shown_position(DalTable *self);

DalHole dal_table_get_selected(DalTable *self);
void dal_table_select(DalTable *self, DalHole hole);

void dal_table_set_speed(DalTable *self, double speed);
DalBoard *dal_table_get_board(DalTable *self);
DalDiceView *dal_table_get_dice(DalTable *self);
