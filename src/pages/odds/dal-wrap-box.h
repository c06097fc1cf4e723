/* Children side by side and centred, going on to further lines when the width runs out. */
#pragma once

#include <gtk/gtk.h>

#define DAL_TYPE_WRAP_BOX (dal_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(DalWrapBox, dal_wrap_box, DAL, WRAP_BOX, GtkWidget)
