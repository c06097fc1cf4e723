#include "widgets/dal-dialog.h"

void dal_dialog_fit(GtkWindow *dialog, int width, int height)
{
  GtkWindow *parent = gtk_window_get_transient_for(dialog);
  GtkRequisition room = {gtk_widget_get_width(GTK_WIDGET(parent)),
                         gtk_widget_get_height(GTK_WIDGET(parent))};

  /* A link can ask for a dialog before the window is laid out. */
  if (room.width == 0)
    gtk_window_get_default_size(parent, &room.width, &room.height);
  gtk_window_set_default_size(dialog, room.width > 0 ? MIN(width, room.width) : width,
                              room.height > 0 ? MIN(height, room.height) : height);
}
