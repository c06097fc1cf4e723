#include "pages/dal-shell.h"

#include "pages/dal-place.h"

#include <glib/gi18n.h>

G_DEFINE_INTERFACE(DalShell, dal_shell, GTK_TYPE_WINDOW)

static gboolean kiosk;

static void dal_shell_default_init(DalShellInterface *iface)
{
}

/* NULL for a widget that is in no window, such as a place that is being torn down. */
static DalShell *find_shell(GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWindow *window = GTK_IS_WINDOW(root) ? GTK_WINDOW(root) : NULL;
  while (window && !DAL_IS_SHELL(window))
    window = gtk_window_get_transient_for(window);
  return window ? DAL_SHELL(window) : NULL;
}

void dal_shell_open(GtkWidget *widget, const char *link)
{
  DalShell *shell = find_shell(widget);
  if (shell)
    DAL_SHELL_GET_IFACE(shell)->open(shell, link);
}

void dal_shell_toast(GtkWidget *widget, const char *text)
{
  DalShell *shell = find_shell(widget);
  if (shell)
    DAL_SHELL_GET_IFACE(shell)->toast(shell, text);
}

void dal_shell_alert(GtkWidget *widget, const char *heading, const char *body)
{
  DalShell *shell = find_shell(widget);
  if (!shell)
    return;

  GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(shell), heading, body);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  gtk_window_present(GTK_WINDOW(dialog));
}

gboolean dal_shell_get_position(GtkWidget *widget, const char *place, DalRules *rules,
                                DalPosition *position)
{
  DalShell *shell = find_shell(widget);
  GtkWidget *page = shell ? DAL_SHELL_GET_IFACE(shell)->get_place(shell, place) : NULL;
  if (!page || !DAL_PLACE_GET_IFACE(page)->get_position)
    return FALSE;
  return DAL_PLACE_GET_IFACE(page)->get_position(DAL_PLACE(page), rules, position);
}

gboolean dal_shell_is_kiosk(void)
{
  return kiosk;
}

void dal_shell_set_kiosk(gboolean is_kiosk)
{
  kiosk = is_kiosk;
}
