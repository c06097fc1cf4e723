/* The small widgets that the History views are made of. All text is plain, never markup. */
#pragma once

#include <adwaita.h>

/* `style` is a CSS class, or NULL. */
GtkWidget *dal_history_column_new(int spacing, const char *style);
GtkWidget *dal_history_label_new(const char *text, const char *style);

/* A label whose text can be selected. */
GtkWidget *dal_history_text_new(const char *text, const char *style);
GtkWidget *dal_history_heading_new(const char *text, const char *style, int level);

GtkWidget *dal_history_icon_button_new(const char *icon, const char *label);

/* Sets children side by side in equal columns, as many as fit and at most `most`. */
GtkWidget *dal_history_grid_new(guint most);
void dal_history_grid_append(GtkWidget *grid, GtkWidget *child);

/* Makes a button or a row follow a link. */
void dal_history_set_link(gpointer actionable, const char *link);

GtkWidget *dal_history_list_new(void);

/* Adds a row that follows `link`, with `content` and an arrow in it. Returns the row. */
GtkWidget *dal_history_list_append(GtkWidget *list, GtkWidget *content, const char *label,
                                   const char *link);

/* Marks the words of a query in all the labels under `root`, and returns the first that has any. */
GtkWidget *dal_history_mark_words(GtkWidget *root, const char *query);

/* The `focus` function of an AdwBin that has a `grab_focus` of its own. GTK's would send Tab there,
 * past all that comes before. */
gboolean dal_history_focus_child(GtkWidget *bin, GtkDirectionType direction);

/* Limits the natural width of every label within `widget`. A grid takes its columns from natural
 * widths; counted in letters, these follow the text's size. */
void dal_history_narrow_labels(GtkWidget *widget, int letters);
