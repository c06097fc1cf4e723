#include "paint/hounds/hounds-art.h"

static const DalRgb line_colour = 0x4A3014;
static const double frond_length = 2.55;

static void paint_part(const DalCanvas *canvas, DalRgb rgb, double alpha)
{
  const gboolean ink = dal_canvas_is_ink(canvas);
  dal_canvas_fill(canvas, ink ? 0xFFFFFF : rgb, ink ? 1 : alpha);
  dal_canvas_stroke(canvas, ink ? 0x000000 : line_colour, 0.85, 0.014);
}

/* The trunk is the stumps of old leaves, one cupped in the next. */
static void paint_trunk(const DalCanvas *canvas, double length)
{
  const int count = (int)(length / 0.3);

  for (int i = count; i >= 0; i--) {
    const double share = (double)i / count;
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, length * share, 0);
    cairo_scale(canvas->cr, 1, 0.24 - 0.07 * share + 0.2 * exp(-16 * share));
    dal_canvas_shape(canvas, "M-.16 -.8 L.24 -1.1 L.14 -.45 L.27 0 L.14 .45 L.24 1.1 L-.16 .8"
                             " Q-.24 0 -.16 -.8 Z");
    cairo_restore(canvas->cr);
    paint_part(canvas, i % 2 ? 0xB98849 : 0xC99C5C, 1);
  }
}

/* A point on a frond that sets out at `angle` and droops further away from the trunk's line. */
static DalPoint follow_frond(double angle, double length, double share)
{
  const double way = angle * (0.62 + 0.45 * share * share);
  return (DalPoint){length * share * cos(way), length * share * sin(way)};
}

static void paint_frond(const DalCanvas *canvas, double angle, double length, DalRgb rgb)
{
  enum {
    N_LEAFLETS = 15
  };
  cairo_t *cr = canvas->cr;

  cairo_new_path(cr);
  for (int i = 3; i <= N_LEAFLETS; i++) {
    const double share = (double)i / N_LEAFLETS * 0.9;
    const DalPoint at = follow_frond(angle, length, share);
    const DalPoint next = follow_frond(angle, length, share + 0.01);
    const double heading = atan2(next.y - at.y, next.x - at.x);
    const double reach = 0.2 + 0.24 * sin(G_PI * share);
    for (int side = -1; side <= 1; side += 2) {
      cairo_save(cr);
      cairo_translate(cr, at.x, at.y);
      cairo_rotate(cr, heading + side * (0.75 - 0.55 * share * share));
      cairo_move_to(cr, 0, 0);
      cairo_curve_to(cr, reach * 0.3, -0.06, reach * 0.6, -0.05, reach, 0);
      cairo_curve_to(cr, reach * 0.6, 0.05, reach * 0.3, 0.06, 0, 0);
      cairo_restore(cr);
    }
  }
  paint_part(canvas, rgb, 1);

  cairo_new_path(cr);
  for (int i = 0; i <= N_LEAFLETS; i++) {
    const DalPoint at = follow_frond(angle, length, (double)i / N_LEAFLETS * 0.92);
    cairo_line_to(cr, at.x, at.y);
  }
  dal_canvas_stroke(canvas, dal_canvas_is_ink(canvas) ? 0x000000 : line_colour, 1, 0.028);
}

static void paint_dates(const DalCanvas *canvas, int side)
{
  dal_canvas_line(canvas, (DalPoint){0}, (DalPoint){-0.2, side * 0.36});
  dal_canvas_stroke(canvas, dal_canvas_is_ink(canvas) ? 0x000000 : line_colour, 1, 0.025);
  for (int row = 3; row >= 0; row--) {
    const int count = row == 0 ? 2 : 4 - row;
    for (int i = 0; i < count; i++) {
      const DalPoint at = {-0.22 - 0.115 * row, side * (0.38 + 0.12 * (i - (count - 1) / 2.0))};
      dal_canvas_circle(canvas, at, 0.068);
      paint_part(canvas, 0xB5502A, 1);
    }
  }
}

void hounds_paint_palm(const DalCanvas *canvas, double height)
{
  paint_trunk(canvas, height - frond_length);
  cairo_save(canvas->cr);
  cairo_translate(canvas->cr, height - frond_length, 0);
  for (int i = 3; i >= 0; i--)
    for (int side = i ? -1 : 1; side <= 1; side += 2)
      paint_frond(canvas, side * i * 0.56, frond_length * (1 + 0.012 * i),
                  i % 2 ? 0x7F9E62 : 0x62895A);
  paint_dates(canvas, -1);
  paint_dates(canvas, 1);
  dal_canvas_circle(canvas, (DalPoint){0.08, 0}, 0.17);
  paint_part(canvas, 0xC99C5C, 1);
  cairo_restore(canvas->cr);
}
