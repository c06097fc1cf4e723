/* The program's style sheets. */
#pragma once

/* GTK reads its own theme first, which libadwaita then throws away. These two spare it that work.
 * The first must come before any thread is started, and the second before GTK is initialised. */
void dal_styles_hide_gtk_theme(void);
void dal_styles_init_gtk(void);

void dal_styles_load(void);
