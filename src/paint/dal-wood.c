#include "paint/dal-wood.h"

enum {
  N_KNOTS = 2,
  MOST_STEPS = 50, /* along a streak */
};

/* How the fibres of one plank bend. */
typedef struct {
  DalPoint size;
  double phase;
  DalPoint knots[N_KNOTS];
} Flow;

static double between(DalRandom *random, double least, double most)
{
  return least + (most - least) * dal_random_fraction(random);
}

/* Where the fibre that starts at height `y` has got to at `x`. */
static double follow(const Flow *flow, double x, double y)
{
  double bent = y + 0.10 * sin(0.33 * x + 0.8 * y + flow->phase) +
                0.035 * sin(0.95 * x - 1.7 * y + 2 * flow->phase) + 0.008 * sin(3.7 * x + 5 * y);

  for (guint i = 0; i < N_KNOTS; i++) {
    const double along = (x - flow->knots[i].x) / 1.1;
    const double across = bent - flow->knots[i].y;
    bent += 0.16 * across / (0.06 + fabs(across)) * exp(-along * along - 2.4 * fabs(across));
  }
  return bent;
}

/* A streak along a fibre, which swells in the middle and runs out to nothing. */
static void add_streak(const DalCanvas *canvas, const Flow *flow, DalPoint start, double length,
                       double width)
{
  const int steps = CLAMP((int)(length / 0.3), 2, MOST_STEPS);
  DalPoint back[MOST_STEPS + 1] = {0};

  cairo_new_sub_path(canvas->cr);
  for (int i = 0; i <= steps; i++) {
    const double share = (double)i / steps;
    const double x = start.x + length * share;
    const double y = follow(flow, x, start.y);
    const double swell = 2 * width * share * (1 - share);
    cairo_line_to(canvas->cr, x, y - swell);
    back[i] = (DalPoint){x, y + swell};
  }
  for (int i = steps - 1; i > 0; i--)
    cairo_line_to(canvas->cr, back[i].x, back[i].y);
  cairo_close_path(canvas->cr);
}

static void paint_streaks(const DalCanvas *canvas, const Flow *flow, DalRandom *random, DalRgb rgb,
                          double alpha, double gap, double length, double width)
{
  const int count = (int)(flow->size.y / gap * (flow->size.x + length) / length);

  for (int i = 0; i < count; i++) {
    const double run = length * between(random, 0.5, 1.5);
    const double x = between(random, -run, flow->size.x);
    const double y = between(random, -0.1, flow->size.y + 0.1);
    cairo_new_path(canvas->cr);
    add_streak(canvas, flow, (DalPoint){x, y}, run, width * between(random, 0.4, 1.6));
    dal_canvas_fill(canvas, rgb, alpha * between(random, 0.4, 1.3));
  }
}

static void paint_knot(const DalCanvas *canvas, const DalWood *wood, DalPoint centre)
{
  for (guint ring = 1; ring <= 4; ring++) {
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, centre.x, centre.y);
    cairo_scale(canvas->cr, 1.6 + 0.5 * ring, 1);
    dal_canvas_circle(canvas, (DalPoint){0}, 0.03 * ring);
    cairo_restore(canvas->cr);
    dal_canvas_fill(canvas, wood->grain, 0.06);
    dal_canvas_stroke(canvas, wood->grain, 0.16, 0.01);
  }
}

void dal_wood_stain(const DalCanvas *canvas, const DalWood *wood, DalPoint size)
{
  if (dal_canvas_is_ink(canvas)) {
    dal_canvas_fill(canvas, 0xFFFFFF, 1);
    return;
  }

  const double lit = canvas->down.y > 0 ? 0 : size.y * 0.1;
  dal_canvas_set_gradient(canvas, (DalPoint){0, lit}, (DalPoint){0, size.y}, wood->light,
                          wood->middle, wood->dark);
  cairo_fill_preserve(canvas->cr);
}

void dal_wood_grain(const DalCanvas *canvas, const DalWood *wood, DalPoint size)
{
  cairo_t *cr = canvas->cr;

  if (dal_canvas_is_ink(canvas) || canvas->flags & DAL_PAINT_CONTRAST)
    return;

  DalRandom random = dal_random_new(wood->seed, 0);
  const Flow flow = {size,
                     between(&random, 0, 6),
                     {{size.x * 0.31, size.y * 0.13}, {size.x * 0.66, size.y * 0.69}}};
  cairo_path_t *path = cairo_copy_path(cr);

  /* In pixels, clipping each streak to the outline would take longer than painting it. In a vector
   * file it costs nothing, and Cairo 1.16 would leak the group. */
  const gboolean in_pixels =
      cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
  cairo_save(cr);
  (in_pixels ? cairo_push_group : cairo_clip)(cr);
  /* The broad streaks are too faint for their edges to show. */
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  paint_streaks(canvas, &flow, &random, wood->grain, 0.075, 0.42, 10, 0.30);
  paint_streaks(canvas, &flow, &random, 0xFFEBC4, 0.10, 0.45, 8, 0.20);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  paint_streaks(canvas, &flow, &random, wood->grain, 0.20, 0.075, 8, 0.022);
  if (canvas->unit > 30)
    paint_streaks(canvas, &flow, &random, wood->grain, 0.22, 0.26, 0.35, 0.014);
  for (guint i = 0; i < N_KNOTS; i++)
    paint_knot(canvas, wood, flow.knots[i]);
  if (in_pixels)
    cairo_pop_group_to_source(cr);
  cairo_new_path(cr);
  cairo_append_path(cr, path);
  cairo_path_destroy(path);
  if (in_pixels) {
    cairo_clip_preserve(cr);
    cairo_paint(cr);
  }
  cairo_restore(cr);
}

void dal_wood_fill(const DalCanvas *canvas, const DalWood *wood, DalPoint size)
{
  dal_wood_stain(canvas, wood, size);
  dal_wood_grain(canvas, wood, size);
}

void dal_wood_bevel(const DalCanvas *canvas, double width)
{
  cairo_t *cr = canvas->cr;

  if (dal_canvas_is_ink(canvas))
    return;

  cairo_path_t *path = cairo_copy_path(cr);
  for (int way = -1; way <= 1; way += 2) {
    cairo_save(cr);
    cairo_clip(cr);
    cairo_translate(cr, way * canvas->down.x * width / 2, way * canvas->down.y * width / 2);
    cairo_append_path(cr, path);
    dal_canvas_stroke(canvas, way > 0 ? 0xFFF3D6 : 0x3A1D08, way > 0 ? 0.45 : 0.2, fabs(width));
    cairo_restore(cr);
    cairo_new_path(cr);
    cairo_append_path(cr, path);
  }
  cairo_path_destroy(path);
}

void dal_wood_drill(const DalCanvas *canvas, DalPoint centre, double radius)
{
  const DalPoint top = {centre.x - canvas->down.x * radius, centre.y - canvas->down.y * radius};
  const DalPoint bottom = dal_point_between(top, centre, 2);

  if (dal_canvas_is_ink(canvas)) {
    dal_canvas_circle(canvas, centre, radius);
    dal_canvas_fill(canvas, 0xFFFFFF, 1);
    dal_canvas_stroke(canvas, 0x000000, 1, 0.025);
    return;
  }

  /* Fingers have darkened the wood around the hole, and its rim is worn round. */
  for (guint i = 0; i < 3; i++) {
    dal_canvas_circle(canvas, centre, radius * (1.45 + 0.2 * i));
    dal_canvas_fill(canvas, 0x4A2408, 0.035);
  }
  dal_canvas_circle(canvas, centre, radius * 1.26);
  dal_canvas_set_gradient(canvas, top, bottom, 0x70431C, 0xB07E47, 0xF6DCAA);
  cairo_fill(canvas->cr);
  dal_canvas_circle(canvas, centre, radius);
  dal_canvas_set_gradient(canvas, top, bottom, 0x140903, 0x2C1608, 0x6B3F1B);
  cairo_fill(canvas->cr);
  dal_canvas_circle(canvas, dal_point_between(centre, top, 0.2), radius * 0.74);
  dal_canvas_fill(canvas, 0x120802, 0.6);
}
