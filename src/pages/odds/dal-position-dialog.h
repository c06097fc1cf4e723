/* A window for typing or pasting a position. It stays open until the text makes sense. */
#pragma once

#include "model/dal-explorer.h"

#include <adwaita.h>

#define DAL_TYPE_POSITION_DIALOG (dal_position_dialog_get_type())
G_DECLARE_FINAL_TYPE(DalPositionDialog, dal_position_dialog, DAL, POSITION_DIALOG, AdwWindow)

/* It starts with the explorer's position, and hands the new one to it. */
GtkWindow *dal_position_dialog_new(DalExplorer *explorer);
