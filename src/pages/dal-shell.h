/* What the window does for the places. Each function takes any widget in the window, or in a dialog
 * of it. A button can also follow a link through the action `win.open`, with the link as target. */
#pragma once

#include "core/dal-game.h"

#include <adwaita.h>

#define DAL_TYPE_SHELL (dal_shell_get_type())
G_DECLARE_INTERFACE(DalShell, dal_shell, DAL, SHELL, GtkWindow)

struct _DalShellInterface {
  GTypeInterface parent;

  void (*open)(DalShell *self, const char *link);
  void (*toast)(DalShell *self, const char *text);
  GtkWidget *(*get_place)(DalShell *self, const char *id);
};

void dal_shell_open(GtkWidget *widget, const char *link);

/* Shows plain text, never markup, for a few seconds. */
void dal_shell_toast(GtkWidget *widget, const char *text);

/* Shows a message that stays until it is dismissed. Both texts are plain. */
void dal_shell_alert(GtkWidget *widget, const char *heading, const char *body);

/* The position that another place shows, if it shows one. */
gboolean dal_shell_get_position(GtkWidget *widget, const char *place, DalRules *rules,
                                DalPosition *position);

/* In a kiosk, places offer no file dialogs, printing or outside links. */
gboolean dal_shell_is_kiosk(void);
void dal_shell_set_kiosk(gboolean is_kiosk);
