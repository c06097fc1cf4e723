#include "paint/dal-prism.h"

enum {
  N_SIDES = 4
};

static const DalRgb cut_colour = 0x3A1B0A;

/* We look at the die a little from the front, which gives it a body. In radians. */
static const double tilt = 0.2;

typedef struct {
  double half; /* half the length of a face */
  double tip;
  DalRgb light;
  DalRgb dark;
} Prism;

static void trace_outline(const DalCanvas *canvas, const Prism *prism, double top, double bottom)
{
  cairo_t *cr = canvas->cr;
  cairo_new_path(cr);
  cairo_move_to(cr, -prism->half, top);
  cairo_line_to(cr, prism->half, top);
  cairo_line_to(cr, prism->half + prism->tip, 0);
  cairo_line_to(cr, prism->half, bottom);
  cairo_line_to(cr, -prism->half, bottom);
  cairo_line_to(cr, -prism->half - prism->tip, 0);
  cairo_close_path(cr);
}

static void paint_edges(const DalCanvas *canvas, const Prism *prism)
{
  const gboolean ink = dal_canvas_is_ink(canvas);
  dal_canvas_stroke(canvas, ink ? 0x000000 : prism->dark, ink ? 1 : 0.55, 0.016);
}

/* `facing` is 0 for a side that looks straight at us, and more as it turns down the page. */
static void paint_side(const DalCanvas *canvas, const Prism *prism, double facing, guint value)
{
  cairo_t *cr = canvas->cr;
  const double top = G_SQRT2 / 2 * sin(facing - G_PI_4);
  const double bottom = G_SQRT2 / 2 * sin(facing + G_PI_4);
  const double shade = 1 - cos(facing + 0.3);

  for (int end = -1; end <= 1; end += 2) {
    dal_canvas_line(canvas, (DalPoint){end * prism->half, top},
                    (DalPoint){end * (prism->half + prism->tip), 0});
    cairo_line_to(cr, end * prism->half, bottom);
    cairo_close_path(cr);
    if (!dal_canvas_is_ink(canvas))
      dal_canvas_fill(canvas,
                      dal_rgb_mix(prism->light, prism->dark, shade + (end < 0 ? 0.2 : 0.45)), 1);
    paint_edges(canvas, prism);
  }

  cairo_new_path(cr);
  cairo_rectangle(cr, -prism->half, top, 2 * prism->half, bottom - top);
  if (!dal_canvas_is_ink(canvas)) {
    dal_canvas_set_gradient(canvas, (DalPoint){0, top}, (DalPoint){0.15, bottom},
                            dal_rgb_mix(prism->light, prism->dark, shade - 0.1),
                            dal_rgb_mix(prism->light, prism->dark, shade + 0.06),
                            dal_rgb_mix(prism->light, prism->dark, shade + 0.27));
    cairo_fill_preserve(cr);
  }
  paint_edges(canvas, prism);
  if (cos(facing) < 0.3)
    return;

  cairo_save(cr);
  cairo_translate(cr, 0, (top + bottom) / 2);
  cairo_scale(cr, 1, bottom - top);
  for (guint i = 0; i < 7 && canvas->unit > 20 && !dal_canvas_is_ink(canvas); i++) {
    const double y = -0.42 + 0.14 * i + 0.03 * sin(7.0 * i + value);
    const double reach = prism->half * (0.75 + 0.2 * sin(3.0 * i + value));
    dal_canvas_line(canvas, (DalPoint){-reach, y}, (DalPoint){reach, y + 0.03 * cos(5.0 * i)});
    dal_canvas_stroke(canvas, prism->dark, 0.13, 0.02);
  }
  dal_art_get(canvas->rules)->paint_face(canvas, value);
  cairo_restore(cr);
}

void dal_prism_paint(const DalCanvas *canvas, double roll, double tip, DalRgb light, DalRgb dark)
{
  const DalArt *art = dal_art_get(canvas->rules);
  const Prism prism = {art->die_length / 2 - tip, tip, light, dark};
  const gboolean ink = dal_canvas_is_ink(canvas);
  const double turn = -roll * G_PI_2 - (ink ? 0 : tilt);
  const double reach = (fabs(sin(turn)) + fabs(cos(turn))) / 2;

  trace_outline(canvas, &prism, -reach, reach);
  if (canvas->unit > 20)
    dal_canvas_shadow(canvas, 0.07, 0.12, 0.36);
  dal_canvas_fill(canvas, ink ? 0xFFFFFF : dark, 1);
  for (guint i = 0; i < N_SIDES; i++)
    if (cos(turn + i * G_PI_2) > 0.01)
      paint_side(canvas, &prism, turn + i * G_PI_2, art->faces[i]);
  trace_outline(canvas, &prism, -reach, reach);
  dal_canvas_stroke(canvas, ink ? 0x000000 : dal_rgb_mix(dark, cut_colour, 0.55), 1, 0.028);
}

void dal_prism_carve(const DalCanvas *canvas, const char *shape)
{
  dal_canvas_shape(canvas, shape);
  dal_canvas_carve(canvas, cut_colour, 1, 0.1);
}

void dal_prism_carve_strokes(const DalCanvas *canvas, guint count, double gap)
{
  for (guint i = 0; i < count; i++) {
    const double x = (i - (count - 1) / 2.0) * gap;
    const double lean = 0.012 * sin(2.4 * i + count);
    dal_canvas_line(canvas, (DalPoint){x + lean, -0.3}, (DalPoint){x - lean, 0.3});
    dal_canvas_carve(canvas, cut_colour, 1, 0.1);
  }
}
