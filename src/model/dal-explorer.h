/* The question that the Odds place is showing, its answer, and the way back to earlier ones. */
#pragma once

#include "analysis/dal-odds-question.h"

#include <glib-object.h>

#define DAL_TYPE_EXPLORER (dal_explorer_get_type())
G_DECLARE_FINAL_TYPE(DalExplorer, dal_explorer, DAL, EXPLORER, GObject)

/* Signal: "changed" (const DalEvents *), with the events if a turn was played, and otherwise NULL.
 */

/* Starts on the first game's first example. */
DalExplorer *dal_explorer_new(void);

const DalQuestion *dal_explorer_get_question(DalExplorer *self);
const DalOdds *dal_explorer_get_odds(DalExplorer *self);

/* The outcomes for which the answer is yes. */
guint64 dal_explorer_get_outcomes(DalExplorer *self);

/* A new position or new rules can be undone. Another topic or chosen piece is no step of its own.
 */
void dal_explorer_set(DalExplorer *self, const DalQuestion *question);

/* Shows a question in passing, as during a drag. The next dal_explorer_set() makes one step of it
 * all. */
void dal_explorer_try(DalExplorer *self, const DalQuestion *question);

/* The question as it was before any dal_explorer_try(). */
const DalQuestion *dal_explorer_get_settled(DalExplorer *self);

/* Plays a turn from `list_turns`. */
void dal_explorer_play(DalExplorer *self, DalThrow throw, const DalTurn *turn);

gboolean dal_explorer_can_undo(DalExplorer *self);
gboolean dal_explorer_can_redo(DalExplorer *self);
void dal_explorer_undo(DalExplorer *self);
void dal_explorer_redo(DalExplorer *self);
