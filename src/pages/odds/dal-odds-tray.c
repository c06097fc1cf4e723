#include "pages/odds/dal-odds-tray.h"

#include "analysis/dal-odds-edit.h"

#include <adwaita.h>
#include <glib/gi18n.h>

enum {
  PIECE_SIZE = 30
};

struct _DalOddsTray {
  GtkBox parent;
  DalRules rules;
  DalPiece palette[DAL_MAX_PALETTE];
  GtkToggleButton *buttons[DAL_MAX_PALETTE];
  guint count;
};

G_DEFINE_FINAL_TYPE(DalOddsTray, dal_odds_tray, GTK_TYPE_BOX)

static guint picked_signal;

static void draw_piece(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer piece)
{
  DalOddsTray *self = DAL_ODDS_TRAY(gtk_widget_get_ancestor(GTK_WIDGET(area), DAL_TYPE_ODDS_TRAY));
  dal_paint_piece(cr, &self->rules, piece, width, height, DAL_PAINT_DEFAULT);
}

static void on_clicked(DalOddsTray *self, GtkToggleButton *button)
{
  for (guint i = 0; i < self->count; i++)
    if (self->buttons[i] != button)
      gtk_toggle_button_set_active(self->buttons[i], FALSE);
  g_signal_emit(self, picked_signal, 0);
}

/* Off the board, some pieces look alike. A kind gets the letter that it has in a position's text.
 */
static const char *choose_tag(DalOddsTray *self, const DalPiece *piece)
{
  const DalNotation *notation = self->rules.game->notation;

  if (piece->asleep)
    return "z";
  return notation->kind_suffix ? notation->kind_suffix(piece->kind) : "";
}

static GtkWidget *new_button(DalOddsTray *self, DalPiece *piece)
{
  g_autofree char *name =
      self->rules.game->words->describe_piece(&self->rules, piece, DAL_SIDE_NONE);
  /* Translators: %s is a piece, such as “light peg, awake”. */
  g_autofree char *tip = g_strdup_printf(_("Add: %s"), name);
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PIECE_SIZE,
                                 "content-height", PIECE_SIZE, NULL);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", area, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", overlay, "tooltip-text", tip,
                                   "has-frame", FALSE, NULL);

  gtk_overlay_add_overlay(GTK_OVERLAY(overlay),
                          g_object_new(GTK_TYPE_LABEL, "label", choose_tag(self, piece), "halign",
                                       GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_piece, piece, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tip, -1);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
  return button;
}

static void dal_odds_tray_class_init(DalOddsTrayClass *class)
{
  picked_signal = g_signal_new("picked", DAL_TYPE_ODDS_TRAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void dal_odds_tray_init(DalOddsTray *self)
{
  gtk_widget_add_css_class(GTK_WIDGET(self), "odds-tray");
}

void dal_odds_tray_fill(DalOddsTray *self, const DalRules *rules, DalBoard *board)
{
  if (self->rules.set == rules->set)
    return;

  for (guint i = 0; i < self->count; i++)
    gtk_box_remove(GTK_BOX(self), GTK_WIDGET(self->buttons[i]));
  self->rules = *rules;
  self->count = dal_edit_list_palette(rules->game, self->palette);
  for (guint i = 0; i < self->count; i++) {
    GtkWidget *button = new_button(self, &self->palette[i]);
    self->buttons[i] = GTK_TOGGLE_BUTTON(button);
    gtk_box_append(GTK_BOX(self), button);
    dal_board_add_source(board, button, self->palette[i]);
  }
}

const DalPiece *dal_odds_tray_get_picked(DalOddsTray *self)
{
  for (guint i = 0; i < self->count; i++)
    if (gtk_toggle_button_get_active(self->buttons[i]))
      return &self->palette[i];
  return NULL;
}

void dal_odds_tray_release(DalOddsTray *self)
{
  for (guint i = 0; i < self->count; i++)
    gtk_toggle_button_set_active(self->buttons[i], FALSE);
}
