/* The board itself, its lines and marked holes, and the trays beside it. */
#include "games/hounds/hounds-geometry.h"
#include "paint/dal-wood.h"
#include "paint/hounds/hounds-art.h"

static const DalWood ebony = {0x4A3228, 0x35221B, 0x261712, 0x000000, 8};
static const DalWood ivory = {0xEDDAAC, 0xE2CA96, 0xD6BB80, 0xB99A5C, 30};
static const DalWood cedar = {0xC08A52, 0xB27B45, 0xA06A38, 0x5E3414, 4};
static const DalRgb faience = 0x14808C;
static const DalRgb ochre = 0xA8391F;

/* The outline of an axe blade, `inset` within its edge. The first half is at light's side. */
static void trace_slab(const DalCanvas *canvas, DalPoint size, double inset)
{
  static const DalPoint edge[] = {
      {0.2, 0},     {0.2, 2},     {0.15, 3.6},  {0.06, 4.78}, {0.04, 5.0}, {0.2, 5.04},
      {0.42, 4.95}, {2.4, 4.2},   {4.6, 3.8},   {6.9, 3.8},   {9.4, 3.8},  {11, 4.45},
      {12.7, 4.45}, {15.2, 4.45}, {16.55, 2.4}, {16.55, 0},
  };
  cairo_t *cr = canvas->cr;
  DalPoint points[2 * G_N_ELEMENTS(edge) - 1];
  const guint last = G_N_ELEMENTS(edge) - 1;

  for (guint i = 0; i <= last; i++) {
    const double x = edge[i].x + inset * (edge[i].x < 1 ? 1 : -pow(edge[i].x / size.x, 6));
    const double y = edge[i].y - (edge[i].y > 3.7 ? inset * (edge[i].x < 1 ? 1.4 : 1) : 0);
    points[i] = (DalPoint){x, size.y / 2 + y};
    points[2 * last - i] = (DalPoint){x, size.y / 2 - y};
  }
  cairo_new_path(cr);
  cairo_move_to(cr, points[0].x, points[0].y);
  for (guint i = 1; i < G_N_ELEMENTS(points); i += 3)
    cairo_curve_to(cr, points[i].x, points[i].y, points[i + 1].x, points[i + 1].y, points[i + 2].x,
                   points[i + 2].y);
  cairo_close_path(cr);
}

static void paint_slab(const DalCanvas *canvas, DalPoint size)
{
  static const double dashes[] = {0.2, 0.12};
  const gboolean ink = dal_canvas_is_ink(canvas);

  trace_slab(canvas, size, 0);
  dal_canvas_shadow(canvas, 0.22, 0.22, canvas->flags & DAL_PAINT_DARK ? 0.6 : 0.34);
  dal_canvas_extrude(canvas, 0.2, 0xCDB583, 0x7C653C);
  dal_canvas_fill(canvas, ink ? 0xFFFFFF : ebony.middle, 1);
  dal_wood_bevel(canvas, 0.04);
  dal_canvas_stroke(canvas, ink ? 0x000000 : ebony.dark, 1, ink ? 0.04 : 0.02);

  if (!ink) {
    cairo_save(canvas->cr);
    trace_slab(canvas, size, 0.115);
    cairo_set_dash(canvas->cr, dashes, G_N_ELEMENTS(dashes), 0);
    dal_canvas_stroke(canvas, ivory.middle, 0.9, 0.045);
    cairo_restore(canvas->cr);
  }
  trace_slab(canvas, size, 0.23);
  dal_wood_fill(canvas, &ivory, size);
  dal_wood_bevel(canvas, 0.05);
  dal_canvas_stroke(canvas, ink ? 0x000000 : ebony.dark, 1, 0.014);
}

static DalPoint follow_line(DalPoint from, DalPoint control, DalPoint to, double share)
{
  return dal_point_between(dal_point_between(from, control, share),
                           dal_point_between(control, to, share), share);
}

/* A shortcut is solid and a setback dashed; arrowheads show which way each carries a piece. */
static void paint_line(const DalCanvas *canvas, const HoundsLine *line)
{
  static const double dashes[] = {0.13, 0.13};
  cairo_t *cr = canvas->cr;
  const DalPoint from = hounds_hole_centre(canvas->rules, line->from);
  const DalPoint to = hounds_hole_centre(canvas->rules, line->to);
  const DalRgb rgb = dal_canvas_is_ink(canvas) ? 0x000000 : line->forward ? faience : ochre;

  cairo_save(cr);
  cairo_new_path(cr);
  for (int i = 0; i <= 24; i++) {
    const DalPoint at = follow_line(from, line->control, to, i / 24.0);
    cairo_line_to(cr, at.x, at.y);
  }
  dal_canvas_stroke(canvas, dal_canvas_is_ink(canvas) ? 0xFFFFFF : ivory.light, 0.9, 0.13);
  cairo_set_dash(cr, dashes, line->forward ? 0 : G_N_ELEMENTS(dashes), 0);
  dal_canvas_stroke(canvas, rgb, 1, 0.06);
  cairo_restore(cr);

  for (int i = 0; i < 2; i++) {
    const DalPoint at = follow_line(from, line->control, to, 0.3 + 0.42 * i);
    const DalPoint next = follow_line(from, line->control, to, 0.31 + 0.42 * i);
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, atan2(next.y - at.y, next.x - at.x));
    dal_canvas_shape(canvas, "M.18 0 L-.12 -.14 L-.05 0 L-.12 .14 Z");
    cairo_restore(cr);
    dal_canvas_fill(canvas, rgb, 1);
  }
}

static void paint_petals(const DalCanvas *canvas, DalPoint centre, guint count, double radius,
                         DalRgb rgb)
{
  for (guint i = 0; i < count; i++) {
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, centre.x, centre.y);
    cairo_rotate(canvas->cr, 2 * G_PI * i / count);
    cairo_scale(canvas->cr, radius, radius * 8 / count);
    dal_canvas_shape(canvas, "M.3 0 C.6 -.3 1 -.36 1 0 C1 .36 .6 .3 .3 0 Z");
    cairo_restore(canvas->cr);
    if (!dal_canvas_is_ink(canvas))
      dal_canvas_fill(canvas, rgb, 1);
    dal_canvas_stroke(canvas, 0x000000, 0.7, 0.012);
  }
}

static void paint_holes(const DalCanvas *canvas)
{
  for (guint hole = 0; hole <= HOUNDS_GOAL; hole++) {
    const DalPoint centre = hounds_hole_centre(canvas->rules, hole);
    if (hole == HOUNDS_GOAL) {
      dal_canvas_circle(canvas, centre, 0.5);
      dal_canvas_carve(canvas, 0x4A3014, 0.9, 0.025);
      paint_petals(canvas, centre, 14, 0.45, 0xE2AC2E);
    } else if (hounds_hole_is_marked(hole)) {
      paint_petals(canvas, centre, 8, 0.37, 0x2C5AA0);
    } else {
      dal_canvas_circle(canvas, centre, 0.235);
      dal_canvas_carve(canvas, 0x4A3014, 0.5, 0.014);
    }
    dal_wood_drill(canvas, centre, hole == HOUNDS_GOAL ? 0.17 : 0.125);
  }
}

DalPoint hounds_find_slot(const DalRules *rules, DalHole tray, guint index)
{
  const DalPoint centre = hounds_hole_centre(rules, tray);
  return (DalPoint){centre.x + (index - (HOUNDS_PIECES - 1) / 2.0) * 0.68, centre.y};
}

/* A hand is plain wood. A home has the petals of hole 30, which leads to it. */
static void paint_tray(const DalCanvas *canvas, DalHole tray)
{
  const gboolean ink = dal_canvas_is_ink(canvas);
  const DalPoint centre = hounds_hole_centre(canvas->rules, tray);

  dal_canvas_box(canvas, centre, (DalPoint){HOUNDS_TRAY_SIZE.x, HOUNDS_TRAY_SIZE.y * 0.8}, 0.4);
  dal_canvas_shadow(canvas, 0.12, 0.1, 0.3);
  dal_canvas_extrude(canvas, 0.09, cedar.dark, cedar.grain);
  dal_canvas_fill(canvas, ink ? 0xFFFFFF : tray >= HOUNDS_HOME ? 0x2B7F86 : cedar.light, 1);
  dal_wood_bevel(canvas, 0.05);
  dal_canvas_stroke(canvas, ink ? 0x000000 : ebony.dark, 0.8, 0.018);
  for (guint i = 0; i < HOUNDS_PIECES; i++) {
    const DalPoint slot = hounds_find_slot(canvas->rules, tray, i);
    if (tray >= HOUNDS_HOME)
      paint_petals(canvas, slot, 14, 0.27, 0xE2AC2E);
    dal_wood_drill(canvas, slot, 0.1);
  }
}

void hounds_paint_board(const DalCanvas *canvas)
{
  const DalPoint size = hounds_board_size(canvas->rules);
  HoundsLine lines[HOUNDS_MAX_LINES];
  const guint n_lines = hounds_list_lines(canvas->rules, lines);

  paint_slab(canvas, size);
  cairo_save(canvas->cr);
  cairo_translate(canvas->cr, HOUNDS_PALM_FOOT, size.y / 2);
  hounds_paint_palm(canvas, HOUNDS_PALM_TOP - HOUNDS_PALM_FOOT);
  cairo_restore(canvas->cr);
  for (guint i = 0; i < n_lines; i++)
    paint_line(canvas, &lines[i]);
  paint_holes(canvas);
  for (guint tray = HOUNDS_HAND; tray < HOUNDS_N_HOLES; tray++)
    paint_tray(canvas, tray);
}
