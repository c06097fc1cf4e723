#include "content/dal-standing.h"

#include <glib/gi18n.h>

static const struct {
  const char *id;
  const char *label;
  const char *meaning;
} standings[DAL_N_STANDINGS] = {
    {"attested", NC_("claim", "Attested"), N_("An object or a written record shows this.")},
    {"reconstructed", NC_("claim", "Reconstructed"),
     N_("Someone has pieced this together from what survives.")},
    {"reading", NC_("claim", "Our own reading"),
     N_("The sources leave this open, and we have made a choice.")},
    {"conjectured", NC_("claim", "Conjectured"),
     N_("A reasoned guess. It may be right, but nothing proves it.")},
    {"unknown", NC_("claim", "Unknown"), N_("The evidence gives no answer.")},
};

DalStanding dal_standing_parse(const char *id)
{
  DalStanding standing = 0;
  while (standing < DAL_N_STANDINGS && g_strcmp0(standings[standing].id, id) != 0)
    standing++;
  return standing;
}

const char *dal_standing_get_id(DalStanding standing)
{
  return standings[standing].id;
}

const char *dal_standing_get_label(DalStanding standing)
{
  return g_dpgettext2(NULL, "claim", standings[standing].label);
}

const char *dal_standing_explain(DalStanding standing)
{
  return _(standings[standing].meaning);
}
