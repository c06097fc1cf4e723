/* A drop-down of the built-in rule sets and the user's own. It shrinks to about 100 px. */
#pragma once

#include "core/dal-rules.h"

#include <adwaita.h>

#define DAL_TYPE_RULES_PICKER (dal_rules_picker_get_type())
G_DECLARE_FINAL_TYPE(DalRulesPicker, dal_rules_picker, DAL, RULES_PICKER, AdwBin)

/* Signal: "changed", when the user picks a set. The setters do not emit it. */

GtkWidget *dal_rules_picker_new(void);

/* Offers the sets of one game only, or of all games if `game` is NULL (the default). If the chosen
 * rules belong to another game, the game's first set is chosen instead. */
void dal_rules_picker_set_game(DalRulesPicker *self, const DalGame *game);

/* Rules that are in no list are shown as an entry of their own. */
void dal_rules_picker_set_rules(DalRulesPicker *self, const DalRules *rules);
const DalRules *dal_rules_picker_get_rules(DalRulesPicker *self);

/* What a screen reader calls it; "Rule set" by default. */
void dal_rules_picker_set_label(DalRulesPicker *self, const char *label);
