#include "app/dal-about.h"

#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void dal_about_show(GtkWindow *parent)
{
  g_autofree char *comments = g_strjoin(
      "\n\n", _("Learn the dice game of the Danish and Norwegian coasts"),
      _("Every rule set is a reconstruction. The sources are listed under History."),
      _("The Danish and Norwegian texts were translated by a language model. To correct them, edit po/da.po or po/nb.po in the source code, as docs/translating.md explains."),
      NULL);
  GtkWidget *about = g_object_new(
      ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", _("Daldøs"),
      "application-icon", DAL_APP_ID, "developer-name", _("The Daldøs contributors"), "version",
      DAL_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments", comments, NULL);

  adw_about_window_add_legal_section(
      ADW_ABOUT_WINDOW(about), "Natural Earth", NULL, GTK_LICENSE_CUSTOM,
      _("The coastlines on the map come from Natural Earth, and are in the public domain."));
  gtk_window_present(GTK_WINDOW(about));
}
