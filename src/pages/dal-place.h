/* One of the window's places: Learn, Play, Odds, Variants or History.
 *
 * A place is a widget that the window builds when it is first shown, and builds anew when the
 * language changes. It must be usable from 360 px wide, and drop its work when it is disposed. */
#pragma once

#include "core/dal-game.h"
#include "pages/dal-link.h"

#include <adwaita.h>

#define DAL_TYPE_PLACE (dal_place_get_type())
G_DECLARE_INTERFACE(DalPlace, dal_place, DAL, PLACE, GtkWidget)

/* Only `open` is required. */
struct _DalPlaceInterface {
  GTypeInterface parent;

  /* Shows what the link names; a link with no parameters leaves the place as it is. The window
   * shows the error if it cannot. */
  gboolean (*open)(DalPlace *self, const DalLink *link, GError **error);
  /* A link that brings back what is shown now, or NULL. */
  char *(*get_link)(DalPlace *self);
  /* The position between turns that it shows, for another place to start from. */
  gboolean (*get_position)(DalPlace *self, DalRules *rules, DalPosition *position);
  /* Its section of the main menu, and the actions behind it, whose prefix is the place's id. The
   * caller owns neither. */
  GMenuModel *(*get_menu)(DalPlace *self);
  GActionGroup *(*get_actions)(DalPlace *self);
};
