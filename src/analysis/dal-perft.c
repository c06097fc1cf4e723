#include "analysis/dal-perft.h"

typedef struct {
  const DalRules *rules;
  DalWeightedThrow throws[DAL_MAX_OUTCOMES];
  guint n_throws;
} Tree;

static guint64 count_leaves(const Tree *tree, const DalPosition *position, guint depth)
{
  if (depth == 0 || position->phase == DAL_PHASE_OVER)
    return 1;

  g_auto(DalTurnList) list;
  dal_turn_list_init(&list);
  guint64 leaves = 0;
  for (guint i = 0; i < tree->n_throws; i++) {
    tree->rules->game->list_turns(tree->rules, position, tree->throws[i].throw, &list);
    if (depth == 1)
      leaves += list.count;
    else
      for (guint j = 0; j < list.count; j++)
        leaves += count_leaves(tree, &list.turns[j].result, depth - 1);
  }
  return leaves;
}

guint64 dal_perft(const DalRules *rules, const DalPosition *position, guint depth)
{
  Tree tree = {.rules = rules};
  tree.n_throws = dal_dice_list_throws(&rules->game->dice, tree.throws);
  return count_leaves(&tree, position, depth);
}
