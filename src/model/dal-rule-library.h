/* The custom rule sets that the user has named and saved. Names are plain text. */
#pragma once

#include "core/dal-rules.h"
#include "model/dal-store.h"

enum {
  DAL_RULE_NAME_LENGTH = 60
};

/* Its "changed" signal tells when the library changes. */
DalStore *dal_rule_library_store(void);

/* The names of the sets, in the order that they were saved. */
GStrv dal_rule_library_list(void);

gboolean dal_rule_library_find(const char *name, DalRules *rules);

/* Appends what a list of the game's rule sets offers, the built-in ones and then the saved ones, to
 * an array of DalRules. Returns their names. */
GStrv dal_rule_library_offer(const DalGame *game, GArray *choices);

/* Where such an array has these rules, from the same set; G_MAXUINT if nowhere. */
guint dal_rule_library_find_choice(const GArray *choices, const DalRules *rules);

/* Replaces a set of the same name. Refuses a name that is empty, too long or a built-in set's. */
gboolean dal_rule_library_save(const char *name, const DalRules *rules, GError **error);

void dal_rule_library_remove(const char *name);

/* What to call these rules: the built-in set's label, the name that the user saved them under, or
 * "Modern, changed". */
char *dal_rule_library_label(const DalRules *rules);

/* A set's basis; for changed rules, a sentence about each change. */
char *dal_rule_library_describe(const DalRules *rules);
