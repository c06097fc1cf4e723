/* A reader for the part of Mallard that our help uses: titles, sections, plain paragraphs, lists,
 * steps, terms and pictures. A guide page lists its topics. */
#pragma once

#include <adwaita.h>

#define DAL_TYPE_HELP_WINDOW (dal_help_window_get_type())
G_DECLARE_FINAL_TYPE(DalHelpWindow, dal_help_window, DAL, HELP_WINDOW, AdwWindow)

GtkWindow *dal_help_window_new(GtkWindow *parent, const char *folder, const char *page);
