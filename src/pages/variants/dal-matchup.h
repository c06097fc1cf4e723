/* The two rule sets that the place compares. They are always of one game. */
#pragma once

#include "core/dal-game.h"

#include <gtk/gtk.h>

#define DAL_TYPE_MATCHUP (dal_matchup_get_type())
G_DECLARE_FINAL_TYPE(DalMatchup, dal_matchup, DAL, MATCHUP, GObject)

/* Signal: "changed" (). */

DalMatchup *dal_matchup_new(void);

/* An array of two. */
const DalRules *dal_matchup_get_rules(DalMatchup *self);

/* Rules of another game bring a partner of that game along. */
void dal_matchup_set(DalMatchup *self, guint index, const DalRules *rules);
void dal_matchup_set_both(DalMatchup *self, const DalRules rules[2]);

/* The two sets' names, as plain text. If the names are alike, their letters tell them apart. */
GStrv dal_matchup_name(const DalRules rules[2]);

/* "A" or "B". */
const char *dal_matchup_letter(guint index);

/* Keeps a DalRulesPicker and one of the two sets equal. */
void dal_matchup_bind_picker(DalMatchup *self, guint index, GtkWidget *picker);
