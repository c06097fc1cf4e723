/* The list of keyboard shortcuts. */
#pragma once

#include <gtk/gtk.h>

void dal_shortcuts_show(GtkWindow *parent);
