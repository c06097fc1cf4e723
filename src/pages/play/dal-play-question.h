/* A question to be answered before something is given up. */
#pragma once

#include <gtk/gtk.h>

typedef void (*DalAgreedFunc)(GtkWidget *widget);

/* Calls `agreed` if the answer is `yes` and `widget` is still there. The texts are plain. */
GtkWindow *dal_play_ask(GtkWidget *widget, const char *heading, const char *body, const char *no,
                        const char *yes, DalAgreedFunc agreed);
