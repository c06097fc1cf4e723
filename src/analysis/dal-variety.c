#include "analysis/dal-variety.h"

#include "games/dal-games.h"

#include <glib/gi18n.h>

static DalRules parse_known_rules(const char *text)
{
  DalRules rules = dal_rules_default();
  if (!dal_rules_parse(text, &rules, NULL))
    g_critical("A table names the unknown rules “%s”", text);
  return rules;
}

DalRules dal_variety_get_rules(const DalVariety *variety, guint index)
{
  return parse_known_rules(variety->pair[index]);
}

const DalVariety *dal_variety_get_kin(guint index)
{
  for (guint i = 0; i < dal_games_count(); i++) {
    const DalVariety *variety = dal_variety_for(dal_games_get(i));
    if (variety->traits && index-- == 0)
      return variety;
  }
  return NULL;
}

gboolean dal_variety_correspond(const DalRules *from, const DalPosition *position,
                                const DalRules *to, DalPosition *result, DalHoleMap *map)
{
  const DalVariety *variety = dal_variety_for(from->game);
  DalPiece pieces[DAL_MAX_PIECES];
  DalHoleMap holes;
  guint count = from->game->list_pieces(from, position, pieces);

  for (guint hole = 0; hole < DAL_MAX_HOLES; hole++)
    holes.holes[hole] = hole < to->game->count_holes(to) ? hole : DAL_NO_HOLE;
  if (variety->refit)
    count = variety->refit(from, to, pieces, count, &holes);
  if (map)
    *map = holes;
  if (dal_rules_equal(from, to)) {
    /* The pieces need not tell everything: a side may have earned the right to move. */
    *result = *position;
    return TRUE;
  }
  for (guint i = 0; i < count; i++)
    if (pieces[i].hole >= to->game->count_holes(to))
      return FALSE;
  return to->game->compose(to, pieces, count, position->side, result, NULL);
}

const DalDifference *dal_difference_find(const DalGame *game, const char *id)
{
  const DalVariety *variety = dal_variety_for(game);

  for (guint i = 0; i < variety->n_differences; i++)
    if (g_str_equal(variety->differences[i].id, id))
      return &variety->differences[i];
  return NULL;
}

gboolean dal_difference_separates(const DalDifference *difference, const DalRules *one,
                                  const DalRules *other)
{
  g_autofree char *these = difference->describe(one);
  g_autofree char *those = difference->describe(other);
  return !g_str_equal(these, those);
}

void dal_difference_choose_rules(const DalDifference *difference, DalRules rules[2])
{
  const DalRules shown[] = {parse_known_rules(difference->shown[0]),
                            parse_known_rules(difference->shown[1])};

  if (rules[0].game != shown[0].game)
    rules[0] = rules[1] = shown[0];
  if (!dal_difference_separates(difference, &rules[0], &rules[1]))
    rules[1] = shown[dal_difference_separates(difference, &rules[0], &shown[1])];
}

const char *dal_certainty_get_label(DalCertainty certainty)
{
  switch (certainty) {
  case DAL_CERTAINTY_ATTESTED:
    /* Translators: known from surviving objects or records. */
    return C_("how sure a rule is", "Attested");
  case DAL_CERTAINTY_RECONSTRUCTED:
    return C_("how sure a rule is", "Reconstructed");
  default:
    return C_("how sure a rule is", "Our reading");
  }
}

char *dal_variety_describe_option(const DalRules *rules, guint option)
{
  const DalOption *row = &rules->game->options[option];

  if (dal_option_is_switch(row))
    return g_strdup(_(rules->values[option] ? row->when_on : row->when_off));
  /* Translators: a rule and its number, as in “Pegs a side: 12.” */
  return g_strdup_printf(C_("rule and number", "%s: %u."), _(row->label), rules->values[option]);
}
