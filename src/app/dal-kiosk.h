/* Notices when a museum's visitor has left: nobody has touched any window for a while,
 * though they were asked whether they were still there. */
#pragma once

#include <gtk/gtk.h>

#define DAL_TYPE_KIOSK (dal_kiosk_get_type())
G_DECLARE_FINAL_TYPE(DalKiosk, dal_kiosk, DAL, KIOSK, GObject)

/* Signal: "deserted", once after each visit. */

DalKiosk *dal_kiosk_new(guint idle_seconds);
