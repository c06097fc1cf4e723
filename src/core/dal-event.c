#include "core/dal-event.h"

void dal_events_add(DalEvents *events, DalEventType type, DalSide side, DalHole hole, guint count)
{
  if (!events)
    return;
  g_return_if_fail(events->count < DAL_MAX_EVENTS);
  events->events[events->count++] = (DalEvent){type, side, hole, (guint8)count};
}

const DalEvent *dal_events_find(const DalEvents *events, DalEventType type)
{
  for (guint i = 0; i < events->count; i++)
    if (events->events[i].type == type)
      return &events->events[i];
  return NULL;
}
