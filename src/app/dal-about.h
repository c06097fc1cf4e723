/* The About window. */
#pragma once

#include <gtk/gtk.h>

void dal_about_show(GtkWindow *parent);
