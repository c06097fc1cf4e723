/* Shows the help in Yelp, or in a window of our own where Yelp is missing. */
#pragma once

#include <gtk/gtk.h>

/* `page` is the id of a Mallard page. */
void dal_help_show(GtkWindow *parent, const char *page);

/* The folder of the pages in the present language. */
char *dal_help_find_folder(void);
