#include "pages/dal-place.h"

G_DEFINE_INTERFACE(DalPlace, dal_place, GTK_TYPE_WIDGET)

static void dal_place_default_init(DalPlaceInterface *iface)
{
}
