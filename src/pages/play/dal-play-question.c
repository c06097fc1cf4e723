#include "pages/play/dal-play-question.h"

#include <adwaita.h>

GtkWindow *dal_play_ask(GtkWidget *widget, const char *heading, const char *body, const char *no,
                        const char *yes, DalAgreedFunc agreed)
{
  GtkWindow *parent = GTK_WINDOW(gtk_widget_get_root(widget));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));

  adw_message_dialog_add_responses(dialog, "no", no, "yes", yes, NULL);
  adw_message_dialog_set_response_appearance(dialog, "yes", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "no");
  adw_message_dialog_set_close_response(dialog, "no");
  g_signal_connect_object(dialog, "response::yes", G_CALLBACK(agreed), widget, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  return GTK_WINDOW(dialog);
}
