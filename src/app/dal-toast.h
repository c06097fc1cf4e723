/* A short message that slides in over the window's contents and goes by itself. It stands in for
 * AdwToastOverlay, which in libadwaita 1.2 crashes if a toast is closed while it slides in, cuts
 * its text short and is not spoken. */
#pragma once

#include <adwaita.h>

#define DAL_TYPE_TOAST (dal_toast_get_type())
G_DECLARE_FINAL_TYPE(DalToast, dal_toast, DAL, TOAST, AdwBin)

/* For a GtkOverlay. */
GtkWidget *dal_toast_new(void);

/* Replaces the message on show. */
void dal_toast_show(DalToast *self, const char *text);
