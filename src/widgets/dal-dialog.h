#pragma once

#include <gtk/gtk.h>

/* Gives a dialog this size, or as much of it as the window that it is transient for has. */
void dal_dialog_fit(GtkWindow *dialog, int width, int height);
