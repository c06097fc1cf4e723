/* Choosing files to open or save, and printing. Failures are shown to the user, with their cause.
 * `widget` is any widget in the window; if it is gone when the user answers, no callback runs. */
#pragma once

#include "paint/dal-document.h"

#include <gtk/gtk.h>

typedef void (*DalOpenFunc)(GtkWidget *widget, GFile *file);

/* Offers files that end in `.suffix`, described as `kind`, or any file. */
void dal_files_open(GtkWidget *widget, const char *title, const char *kind, const char *suffix,
                    DalOpenFunc chosen);

/* Asks where to put `contents`, and writes it atomically. `name` may hold a user's text. */
void dal_files_save(GtkWidget *widget, const char *title, const char *name, const char *suffix,
                    GBytes *contents);

/* Renders the document at once, and saves it with the format's suffix. */
void dal_files_export(GtkWidget *widget, const char *title, const char *name,
                      const DalDocument *document, DalFormat format);

/* Draws the pages at once, and prints them scaled to the paper. */
void dal_files_print(GtkWidget *widget, const char *title, const DalDocument *document);

/* `name.suffix`, with whatever a file system might misread replaced. */
char *dal_files_make_name(const char *name, const char *suffix);
