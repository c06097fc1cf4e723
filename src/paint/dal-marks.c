#include "paint/dal-marks.h"

static const double ring_radius = 0.46;

DalRgb dal_marks_heat_rgb(double heat)
{
  static const DalRgb ramp[] = {0xFFFCE0, 0xFDD283, 0xF58860, 0xC73E73, 0x7B2382, 0x2D1160};
  const double place = CLAMP(heat, 0, 1) * (G_N_ELEMENTS(ramp) - 1);
  const guint low = MIN((guint)place, G_N_ELEMENTS(ramp) - 2);
  return dal_rgb_mix(ramp[low], ramp[low + 1], place - low);
}

void dal_marks_stroke(const DalCanvas *canvas, DalRgb rgb, double width)
{
  const gboolean contrast = (canvas->flags & DAL_PAINT_CONTRAST) != 0;

  width = MAX(width, 1.3 / canvas->unit) * (contrast ? 1.3 : 1);
  dal_canvas_stroke(canvas, 0xFFFFFF, contrast ? 1 : 0.8, width + MAX(0.04, 1.4 / canvas->unit));
  dal_canvas_stroke(canvas, dal_canvas_is_ink(canvas) ? 0x000000 : rgb, 1, width);
}

static void tint(const DalCanvas *canvas, DalRgb rgb, double alpha)
{
  if (!dal_canvas_is_ink(canvas))
    dal_canvas_fill(canvas, rgb, alpha);
}

/* A ring whose every other corner is drawn in. */
static void trace_star(const DalCanvas *canvas, guint points, double outer, double inner)
{
  cairo_new_path(canvas->cr);
  for (guint i = 0; i < 2 * points; i++) {
    const double radius = i % 2 ? inner : outer;
    cairo_line_to(canvas->cr, radius * sin(i * G_PI / points), radius * cos(i * G_PI / points));
  }
  cairo_close_path(canvas->cr);
}

static void trace_rays(const DalCanvas *canvas)
{
  cairo_new_path(canvas->cr);
  for (guint i = 0; i < 12; i++) {
    const double angle = (i + 0.5) * G_PI / 6;
    cairo_move_to(canvas->cr, 0.44 * sin(angle), 0.44 * cos(angle));
    cairo_line_to(canvas->cr, 0.55 * sin(angle), 0.55 * cos(angle));
  }
}

/* A circle, or for a hand or a home a ring as long as it is. */
static void trace_ring(const DalCanvas *canvas, DalPoint stretch, double radius)
{
  dal_canvas_box(canvas, (DalPoint){0}, (DalPoint){stretch.x + 2 * radius, stretch.y + 2 * radius},
                 radius);
}

static DalPoint find_stretch(const DalStage *stage, DalHole hole)
{
  const DalPoint size = dal_stage_hole_size(stage, hole);
  if (!(stage->rules.game->off_board & dal_hole_set(hole)))
    return (DalPoint){0};
  return (DalPoint){MAX(size.x - size.y, 0) / stage->unit, MAX(size.y - size.x, 0) / stage->unit};
}

/* About 0, 0. */
static void paint_ground_mark(const DalCanvas *canvas, DalMark mark, DalPoint stretch)
{
  static const double dashes[] = {G_PI * 0.035, G_PI * 0.045};
  const DalPoint centre = {0};
  const gboolean is_long = stretch.x + stretch.y > 0;

  switch (mark) {
  case DAL_MARK_LAST_MOVE:
    if (is_long)
      break;
    dal_canvas_shape(canvas, "M-.43 -.28 L-.43 -.43 L-.28 -.43 M.28 -.43 L.43 -.43 L.43 -.28"
                             " M.43 .28 L.43 .43 L.28 .43 M-.28 .43 L-.43 .43 L-.43 .28");
    dal_canvas_stroke(canvas, 0x000000, 0.45, 0.035);
    break;
  case DAL_MARK_MOVABLE:
    trace_ring(canvas, stretch, ring_radius);
    tint(canvas, 0xFFFFFF, 0.3);
    dal_marks_stroke(canvas, DAL_RGB_BLUE, 0.028);
    break;
  case DAL_MARK_SELECTED:
    trace_ring(canvas, stretch, ring_radius + 0.02);
    tint(canvas, 0xA9CFFA, 0.9);
    dal_marks_stroke(canvas, DAL_RGB_BLUE, 0.085);
    break;
  case DAL_MARK_LANDING:
    trace_ring(canvas, stretch, 0.4);
    tint(canvas, 0xDCEBFD, 0.55);
    cairo_set_dash(canvas->cr, dashes, G_N_ELEMENTS(dashes), 0);
    dal_marks_stroke(canvas, DAL_RGB_BLUE, 0.045);
    break;
  case DAL_MARK_NOTICE:
    trace_ring(canvas, stretch, 0.38);
    tint(canvas, 0xFFF3A8, 0.6);
    if (is_long)
      trace_ring(canvas, stretch, 0.55);
    else
      trace_rays(canvas);
    dal_canvas_stroke(canvas, 0x000000, 0.8, dal_canvas_is_ink(canvas) ? 0.05 : 0.095);
    if (!dal_canvas_is_ink(canvas))
      dal_canvas_stroke(canvas, 0xFFE95C, 1, 0.055);
    break;
  case DAL_MARK_DANGER:
    trace_star(canvas, 14, 0.53, 0.44);
    tint(canvas, 0xF66151, 0.42);
    dal_marks_stroke(canvas, DAL_RGB_RED, 0.04);
    break;
  case DAL_MARK_ONLY_HERE:
    dal_canvas_shape(canvas, "M0 -.45 L.45 0 L0 .45 L-.45 0 Z");
    tint(canvas, 0xE6C4F2, 0.6);
    dal_marks_stroke(canvas, DAL_RGB_PURPLE, 0.055);
    break;
  case DAL_MARK_TICKED:
    dal_canvas_box(canvas, centre, (DalPoint){0.88 + stretch.x, 0.88 + stretch.y}, 0.12);
    tint(canvas, 0xA9CFFA, 0.75);
    dal_marks_stroke(canvas, DAL_RGB_BLUE, 0.06);
    break;
  case DAL_MARK_RIGHT:
  case DAL_MARK_WRONG:
    trace_ring(canvas, stretch, ring_radius);
    tint(canvas, mark == DAL_MARK_RIGHT ? 0x8FF0A4 : 0xF66151, 0.45);
    dal_marks_stroke(canvas, mark == DAL_MARK_RIGHT ? DAL_RGB_GREEN : DAL_RGB_RED, 0.045);
    break;
  default:
    break;
  }
}

static void paint_heat(const DalCanvas *canvas, const DalScene *scene, DalHole hole, DalPoint at)
{
  const gboolean ink = dal_canvas_is_ink(canvas);
  const double heat = scene->heat[hole];

  dal_canvas_box(canvas, at, (DalPoint){0.86, 0.86}, 0.2);
  dal_canvas_fill(canvas, ink ? dal_rgb_mix(0xFFFFFF, 0xAAAAAA, heat) : dal_marks_heat_rgb(heat),
                  1);
  dal_canvas_stroke(canvas, ink ? 0x000000 : 0x3A1B0A, 0.55, 0.02);
  if (!dal_scene_find_piece(scene, hole))
    dal_canvas_text(canvas, at,
                    dal_canvas_legible(canvas, strlen(scene->heat_figures[hole]) > 2 ? 0.28 : 0.4),
                    heat > 0.53 && !ink ? 0xFFFFFF : 0x1A1020, scene->heat_figures[hole]);
}

void dal_marks_paint_ground(const DalCanvas *canvas, const DalStage *stage, const DalScene *scene)
{
  for (DalHoleSet holes = scene->heated; holes;) {
    const DalHole hole = dal_hole_set_pop(&holes);
    paint_heat(canvas, scene, hole, dal_stage_place(stage, hole));
  }

  for (DalMark mark = 0; mark < DAL_N_MARKS; mark++) {
    for (DalHoleSet holes = scene->marks[mark]; holes;) {
      const DalHole hole = dal_hole_set_pop(&holes);
      const DalPoint at = dal_stage_place(stage, hole);
      cairo_save(canvas->cr);
      cairo_translate(canvas->cr, at.x, at.y);
      paint_ground_mark(canvas, mark, find_stretch(stage, hole));
      cairo_restore(canvas->cr);
    }
  }
}

void dal_marks_paint_flash(const DalCanvas *canvas, const DalStage *stage, DalHole hole,
                           double pulse)
{
  const DalPoint at = dal_stage_place(stage, hole);

  cairo_translate(canvas->cr, at.x, at.y);
  trace_ring(canvas, find_stretch(stage, hole), 0.5 + 0.14 * pulse);
  dal_canvas_fill(canvas, DAL_RGB_RED, 0.12 + 0.25 * pulse);
  dal_marks_stroke(canvas, DAL_RGB_RED, 0.08);
}

void dal_marks_paint_verdict(const DalCanvas *canvas, DalPoint centre, gboolean right)
{
  const double size = dal_canvas_legible(canvas, 0.3) / 0.3;
  const DalRgb rgb = right ? DAL_RGB_GREEN : DAL_RGB_RED;

  cairo_save(canvas->cr);
  cairo_translate(canvas->cr, centre.x, centre.y);
  cairo_scale(canvas->cr, size, size);
  dal_canvas_circle(canvas, (DalPoint){0}, 0.19);
  dal_canvas_fill(canvas, dal_canvas_is_ink(canvas) ? 0x000000 : rgb, 1);
  dal_canvas_stroke(canvas, 0xFFFFFF, 1, 0.025);
  dal_canvas_shape(canvas, right ? "M-.09 0 L-.03 .07 L.09 -.07"
                                 : "M-.07 -.07 L.07 .07 M.07 -.07 L-.07 .07");
  dal_canvas_stroke(canvas, 0xFFFFFF, 1, 0.05);
  cairo_restore(canvas->cr);
}

void dal_marks_paint_overlay(const DalCanvas *canvas, const DalStage *stage, const DalScene *scene)
{
  for (DalHoleSet holes = scene->marks[DAL_MARK_BLOCKED]; holes;) {
    const DalPoint at = dal_stage_place(stage, dal_hole_set_pop(&holes));
    const double reach = ring_radius / G_SQRT2;
    dal_canvas_circle(canvas, at, ring_radius);
    cairo_move_to(canvas->cr, at.x - reach, at.y - reach);
    cairo_line_to(canvas->cr, at.x + reach, at.y + reach);
    dal_marks_stroke(canvas, DAL_RGB_RED, 0.07);
  }

  for (DalMark mark = DAL_MARK_RIGHT; mark <= DAL_MARK_WRONG; mark++) {
    for (DalHoleSet holes = scene->marks[mark]; holes;) {
      const DalPoint at = dal_stage_place(stage, dal_hole_set_pop(&holes));
      dal_marks_paint_verdict(canvas, (DalPoint){at.x + 0.32, at.y - 0.34}, mark == DAL_MARK_RIGHT);
    }
  }
}
