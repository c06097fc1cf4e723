#include "pages/play/dal-play-pictures.h"

#include "paint/dal-paint.h"

#include <adwaita.h>

enum {
  DIE_WIDTH = 56,
  THROW_WIDTH = 88,
  DICE_HEIGHT = 24,
};

typedef struct {
  DalRules rules;
  DalPiece piece;
  DalThrow throw;
} Subject;

static DalPaintFlags get_flags(void)
{
  AdwStyleManager *style = adw_style_manager_get_default();
  return (adw_style_manager_get_dark(style) ? DAL_PAINT_DARK : 0) |
         (adw_style_manager_get_high_contrast(style) ? DAL_PAINT_CONTRAST : 0);
}

static void draw_side(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Subject *subject = data;
  dal_paint_piece(cr, &subject->rules, &subject->piece, width, height, get_flags());
}

static void draw_die(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Subject *subject = data;
  dal_paint_die(cr, &subject->rules, subject->throw.dice[0], width, height, get_flags());
}

static void draw_throw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Subject *subject = data;
  dal_paint_throw(cr, &subject->rules, subject->throw, 0, width, height, get_flags());
}

static void show(GtkWidget *picture, GtkDrawingAreaDrawFunc draw, Subject subject, int width,
                 int height)
{
  GtkDrawingArea *area = GTK_DRAWING_AREA(picture);
  gtk_drawing_area_set_content_width(area, width);
  gtk_drawing_area_set_content_height(area, height);
  gtk_drawing_area_set_draw_func(area, draw, g_memdup2(&subject, sizeof subject), g_free);
}

GtkWidget *dal_play_picture_new(void)
{
  GtkWidget *picture =
      g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                   "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_object(adw_style_manager_get_default(), "notify",
                          G_CALLBACK(gtk_widget_queue_draw), picture, G_CONNECT_SWAPPED);
  return picture;
}

void dal_play_picture_show_side(GtkWidget *picture, const DalRules *rules, DalSide side, int size)
{
  const DalPiece piece = {.hole = DAL_NO_HOLE, .next = DAL_NO_HOLE, .side = side, .count = 1};
  gtk_widget_add_css_class(picture, "play-side");
  show(picture, draw_side, (Subject){*rules, piece}, size, size);
}

void dal_play_picture_show_die(GtkWidget *picture, const DalRules *rules, guint value)
{
  show(picture, draw_die, (Subject){*rules, .throw = {{value}}}, DIE_WIDTH, DICE_HEIGHT);
}

void dal_play_picture_show_throw(GtkWidget *picture, const DalRules *rules, DalThrow throw)
{
  show(picture, draw_throw, (Subject){*rules, .throw = throw}, THROW_WIDTH, DICE_HEIGHT);
}
