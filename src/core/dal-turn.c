#include "core/dal-turn.h"

void dal_turn_list_init(DalTurnList *list)
{
  list->turns = list->room;
  list->count = 0;
  list->capacity = DAL_TURN_LIST_ROOM;
}

void dal_turn_list_clear(DalTurnList *list)
{
  if (list->turns != list->room)
    g_free(list->turns);
  dal_turn_list_init(list);
}

DalTurn *dal_turn_list_add(DalTurnList *list)
{
  if (G_UNLIKELY(list->count == list->capacity)) {
    DalTurn *larger = g_new(DalTurn, list->capacity * 2);
    memcpy(larger, list->turns, list->count * sizeof *larger);
    if (list->turns != list->room)
      g_free(list->turns);
    list->turns = larger;
    list->capacity *= 2;
  }
  return &list->turns[list->count++];
}

const DalTurn *dal_turn_list_find(const DalTurnList *list, const DalPosition *result)
{
  for (guint i = 0; i < list->count; i++)
    if (dal_position_equal(&list->turns[i].result, result))
      return &list->turns[i];
  return NULL;
}
