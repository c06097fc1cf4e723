/* The application: its command line, its actions and its one window. */
#pragma once

#include "app/dal-window.h"

#define DAL_TYPE_APPLICATION (dal_application_get_type())
G_DECLARE_FINAL_TYPE(DalApplication, dal_application, DAL, APPLICATION, AdwApplication)

DalApplication *dal_application_new(GApplicationFlags flags);

/* Makes the window if there is none, but does not show it. */
DalWindow *dal_application_ensure_window(DalApplication *self);
