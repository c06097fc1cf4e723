#include "games/sahkku/sahkku-geometry.h"
#include "paint/dal-wood.h"
#include "paint/sahkku/sahkku-art.h"

static const DalWood birch = {0xDDB27A, 0xD0A066, 0xBF8C54, 0x7A4A22, 21};
static const DalRgb cut_colour = 0x4B220C;
static const DalRgb stain = 0x8C2F1B;

static void trace_plank(const DalCanvas *canvas, DalPoint size)
{
  cairo_t *cr = canvas->cr;

  cairo_new_path(cr);
  cairo_move_to(cr, 0.3, 0);
  cairo_line_to(cr, size.x - 0.3, 0);
  cairo_curve_to(cr, size.x - 0.14, 0, size.x - 0.1, 0.1, size.x - 0.08, 0.25);
  cairo_curve_to(cr, size.x + 0.05, size.y * 0.35, size.x + 0.05, size.y * 0.65, size.x - 0.08,
                 size.y - 0.25);
  cairo_curve_to(cr, size.x - 0.1, size.y - 0.1, size.x - 0.14, size.y, size.x - 0.3, size.y);
  cairo_line_to(cr, 0.3, size.y);
  cairo_curve_to(cr, 0.14, size.y, 0.1, size.y - 0.1, 0.08, size.y - 0.25);
  cairo_curve_to(cr, -0.05, size.y * 0.65, -0.05, size.y * 0.35, 0.08, 0.25);
  cairo_curve_to(cr, 0.1, 0.1, 0.14, 0, 0.3, 0);
  cairo_close_path(cr);
}

/* Cuts that have been rubbed with colour. */
static void stain_path(const DalCanvas *canvas)
{
  if (!dal_canvas_is_ink(canvas))
    dal_canvas_fill(canvas, stain, 0.7);
  dal_canvas_carve(canvas, cut_colour, 0.65, 0.012);
}

/* A row of chip-carved teeth along a long edge, pointing `way`. */
static void paint_teeth(const DalCanvas *canvas, double left, double right, double y, int way)
{
  const int count = (int)lround((right - left) / 0.25);
  const double width = (right - left) / count;

  cairo_new_path(canvas->cr);
  for (int i = 0; i < count; i++) {
    cairo_move_to(canvas->cr, left + i * width, y);
    cairo_rel_line_to(canvas->cr, width / 2, way * 0.16);
    cairo_rel_line_to(canvas->cr, width / 2, -way * 0.16);
    cairo_close_path(canvas->cr);
  }
  stain_path(canvas);
}

/* Two plaited bands across an end. Each stretch passes over one crossing and under the next. */
static void paint_plait(const DalCanvas *canvas, double x, double top, double bottom)
{
  enum {
    N_CROSSINGS = 12,
    N_POINTS = 12
  };
  const double pitch = (bottom - top) / N_CROSSINGS;
  const gboolean ink = dal_canvas_is_ink(canvas);

  dal_canvas_box(canvas, (DalPoint){x, (top + bottom) / 2}, (DalPoint){0.42, bottom - top + 0.16},
                 0.12);
  stain_path(canvas);
  for (int i = 0; i <= N_CROSSINGS; i++) {
    cairo_new_path(canvas->cr);
    for (int j = -N_POINTS; j <= N_POINTS; j++) {
      const double along = 0.74 * j / N_POINTS;
      if (i + along >= 0 && i + along <= N_CROSSINGS)
        cairo_line_to(canvas->cr, x + 0.125 * sin(G_PI * along), top + (i + along) * pitch);
    }
    dal_canvas_stroke(canvas, ink ? 0x000000 : cut_colour, 1, 0.1);
    dal_canvas_stroke(canvas, ink ? 0xFFFFFF : 0xE9C590, 1, 0.07);
  }
}

static DalPoint find_point(const DalCanvas *canvas, SahkkuRow row, guint number)
{
  return sahkku_hole_centre(canvas->rules, sahkku_hole(row, number));
}

static void paint_lines(const DalCanvas *canvas)
{
  for (SahkkuRow row = 0; row < SAHKKU_N_ROWS; row++) {
    dal_canvas_line(canvas, find_point(canvas, row, 1), find_point(canvas, row, SAHKKU_ROW_LENGTH));
    dal_canvas_carve(canvas, cut_colour, 0.8, 0.03);
  }
  for (guint number = 1; number <= SAHKKU_ROW_LENGTH; number++) {
    dal_canvas_line(canvas, find_point(canvas, SAHKKU_ROW_A, number),
                    find_point(canvas, SAHKKU_ROW_B, number));
    dal_canvas_carve(canvas, cut_colour, 0.8, 0.03);
  }

  cairo_save(canvas->cr);
  const DalPoint middle = sahkku_hole_centre(canvas->rules, SAHKKU_KING_START);
  cairo_translate(canvas->cr, middle.x, middle.y);
  dal_canvas_shape(canvas, "M0 0 L.16 .3 L.4 .4 L.3 .16 Z M0 0 L-.16 .3 L-.4 .4 L-.3 .16 Z"
                           " M0 0 L.16 -.3 L.4 -.4 L.3 -.16 Z M0 0 L-.16 -.3 L-.4 -.4 L-.3 -.16 Z");
  stain_path(canvas);
  cairo_restore(canvas->cr);

  for (guint hole = 0; hole < SAHKKU_N_HOLES; hole++) {
    const DalPoint point = sahkku_hole_centre(canvas->rules, hole);
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, point.x, point.y);
    dal_canvas_shape(canvas, "M0 -.11 L.11 0 L0 .11 L-.11 0 Z");
    cairo_restore(canvas->cr);
    dal_canvas_carve(canvas, cut_colour, 0.9, 0.015);
    dal_canvas_fill(canvas, dal_canvas_is_ink(canvas) ? 0x000000 : cut_colour, 0.9);
  }
}

void sahkku_paint_plank(const DalCanvas *canvas)
{
  const DalPoint size = sahkku_board_size(canvas->rules);
  const gboolean ink = dal_canvas_is_ink(canvas);

  trace_plank(canvas, size);
  dal_canvas_shadow(canvas, 0.2, 0.2, canvas->flags & DAL_PAINT_DARK ? 0.6 : 0.32);
  dal_canvas_extrude(canvas, 0.17, 0x96622F, 0x5A3415);
  dal_wood_fill(canvas, &birch, size);
  dal_wood_bevel(canvas, 0.07);
  dal_canvas_stroke(canvas, ink ? 0x000000 : cut_colour, ink ? 1 : 0.7, ink ? 0.04 : 0.018);

  paint_teeth(canvas, 0.75, size.x - 0.75, 0.15, 1);
  paint_teeth(canvas, 0.75, size.x - 0.75, size.y - 0.15, -1);
  paint_plait(canvas, 0.42, 0.3, size.y - 0.3);
  paint_plait(canvas, size.x - 0.42, 0.3, size.y - 0.3);
  paint_lines(canvas);
}
