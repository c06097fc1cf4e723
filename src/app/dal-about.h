/* The About and Keyboard Shortcuts windows. */
#pragma once

#include <gtk/gtk.h>

void dal_about_show(GtkWindow *parent);
void dal_shortcuts_show(GtkWindow *parent);
