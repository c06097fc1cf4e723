/* The side pane of the Play page: its tabs, and how it shares a narrow window with the game. */
#include "pages/play/dal-play-page-private.h"
#include "widgets/dal-widget.h"

/* How much of a narrow window's height the pane may take. */
#define PANE_SHARE 0.42
#define PANE_SHARE_WITH_LARGE_TEXT 0.2

#define LARGE_TEXT_SCALE (130 / 96.0)

void dal_play_page_update_pane(DalPlayPage *self)
{
  if (!self->play)
    return;

  const gboolean folded = dal_split_get_folded(self->split);
  const gboolean open = gtk_toggle_button_get_active(self->pane_button);
  const gboolean cramped = folded && dal_widget_get_text_scale() >= LARGE_TEXT_SCALE;

  g_object_set(self->split, "side-share", cramped ? PANE_SHARE_WITH_LARGE_TEXT : PANE_SHARE, NULL);
  gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->light_seat)), !(folded && open));
  g_object_set(gtk_widget_get_parent(GTK_WIDGET(self->game_label)), "orientation",
               folded ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "spacing",
               folded ? 8 : 0, NULL);
  gtk_widget_set_visible(self->toolbar, folded);
  gtk_widget_set_visible(self->pane_button_label, !cramped);
  gtk_widget_set_visible(self->new_button, !folded);
  gtk_widget_set_visible(self->pane, !folded || open);
  gtk_widget_set_visible(gtk_widget_get_first_child(self->pane), !cramped);
  gtk_widget_set_css_classes(
      self->pane, (const char *[]){"play-pane", "vertical", folded ? "folded" : NULL, NULL});
  dal_play_prompt_keep_lines(self->prompt, folded && !open && !cramped ? 4 : 2);
  dal_play_seat_show_parts(self->light_seat, !cramped, !folded);
  dal_play_seat_show_parts(self->dark_seat, !cramped, !folded);
}

void dal_play_page_make_room_for_advice(DalPlayPage *self)
{
  const gboolean advises =
      dal_play_coach_get_hint(self->coach) || dal_play_coach_get_verdict(self->coach);

  if (advises && !self->was_advising && dal_split_get_folded(self->split))
    gtk_toggle_button_set_active(self->pane_button, FALSE);
  self->was_advising = advises;
}

static void on_tab_toggled(GtkToggleButton *button, DalPlayPage *self)
{
  if (gtk_toggle_button_get_active(button))
    gtk_stack_set_visible_child_name(self->tabs, gtk_widget_get_name(GTK_WIDGET(button)));
}

void dal_play_page_show_tab(DalPlayPage *self, const char *name)
{
  for (GtkWidget *button = gtk_widget_get_first_child(self->tab_buttons); button;
       button = gtk_widget_get_next_sibling(button))
    if (g_str_equal(gtk_widget_get_name(button), name))
      gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), TRUE);
  gtk_toggle_button_set_active(self->pane_button, TRUE);
}

void dal_play_page_add_tabs(DalPlayPage *self)
{
  for (GtkWidget *tab = gtk_widget_get_first_child(GTK_WIDGET(self->tabs)); tab;
       tab = gtk_widget_get_next_sibling(tab)) {
    GtkStackPage *page = gtk_stack_get_page(self->tabs, tab);
    GtkWidget *first = gtk_widget_get_first_child(self->tab_buttons);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", gtk_stack_page_get_name(page), "label",
                     gtk_stack_page_get_title(page), "has-frame", FALSE, "hexpand", TRUE, "group",
                     first, "active", first == NULL, NULL);
    g_signal_connect(button, "toggled", G_CALLBACK(on_tab_toggled), self);
    gtk_widget_set_parent(button, self->tab_buttons);
  }
  gtk_widget_set_hexpand(self->tab_buttons, FALSE);
}
