#include "games/daldos/daldos-geometry.h"
#include "paint/dal-wood.h"
#include "paint/daldos/daldos-art.h"

static const DalWood woods[] = {
    [DALDOS_LOOK_NORWEGIAN] = {0xE0AC68, 0xD09650, 0xBC7F3E, 0x6E3A12, 12},
    [DALDOS_LOOK_DANISH] = {0xD6AE78, 0xC59860, 0xB0814C, 0x5E3A1A, 5},
};
static const DalWood gunwale = {0xA9692F, 0x935524, 0x7E451B};
static const DalRgb cut_colour = 0x55290B;
static const double gunwale_width = 0.2;

/* The hull's outline, `inset` within its edge. */
static void trace_hull(const DalCanvas *canvas, DalPoint size, double inset)
{
  cairo_t *cr = canvas->cr;
  const double middle = size.y / 2;
  const double beam = middle - 0.02 - inset;
  const double transom = beam - 0.16;
  const double stern = 0.2 + inset;
  const double shoulder = size.x - 4.4;
  const double prow = size.x - 1.28 * inset;
  const double waist = (stern + shoulder) / 2;

  cairo_new_path(cr);
  cairo_move_to(cr, stern, middle - transom);
  cairo_curve_to(cr, waist * 0.7, middle - beam, waist, middle - beam, shoulder, middle - beam);
  cairo_curve_to(cr, size.x - 2.3 - 0.2 * inset, middle - beam, prow - 0.95, middle - beam * 0.64,
                 prow, middle);
  cairo_curve_to(cr, prow - 0.95, middle + beam * 0.64, size.x - 2.3 - 0.2 * inset, middle + beam,
                 shoulder, middle + beam);
  cairo_curve_to(cr, waist, middle + beam, waist * 0.7, middle + beam, stern, middle + transom);
  cairo_curve_to(cr, stern - 0.26, middle + transom * 0.4, stern - 0.26, middle - transom * 0.4,
                 stern, middle - transom);
  cairo_close_path(cr);
}

static void paint_hull(const DalCanvas *canvas, DalPoint size)
{
  const DalWood *wood = &woods[canvas->rules->set->look];

  trace_hull(canvas, size, 0);
  dal_canvas_shadow(canvas, 0.2, 0.2, canvas->flags & DAL_PAINT_DARK ? 0.6 : 0.32);
  dal_canvas_extrude(canvas, 0.17, 0x6C3915, 0x3E1E09);
  dal_wood_stain(canvas, &gunwale, size);
  trace_hull(canvas, size, gunwale_width);
  dal_wood_stain(canvas, wood, size);
  trace_hull(canvas, size, 0);
  dal_wood_grain(canvas, wood, size);
  dal_wood_bevel(canvas, 0.05);
  if (dal_canvas_is_ink(canvas))
    dal_canvas_stroke(canvas, 0x000000, 1, 0.04);
  else
    dal_canvas_stroke(canvas, 0x3E1E09, 0.8, 0.018);
}

/* Wooden nails along the gunwale: a dashed line with dashes of no length. */
static void paint_nails(const DalCanvas *canvas, DalPoint size)
{
  static const double dashes[] = {0, 0.5};

  cairo_save(canvas->cr);
  trace_hull(canvas, size, gunwale_width / 2);
  cairo_set_dash(canvas->cr, dashes, G_N_ELEMENTS(dashes), 0.25);
  dal_canvas_stroke(canvas, 0x3E1E09, 0.6, 0.075);
  dal_canvas_stroke(canvas, 0xE4B87C, 0.9, 0.045);
  cairo_restore(canvas->cr);
}

static void paint_deck(const DalCanvas *canvas, DalPoint size)
{
  trace_hull(canvas, size, gunwale_width);
  if (dal_canvas_is_ink(canvas)) {
    dal_canvas_stroke(canvas, 0x000000, 1, 0.012);
    return;
  }

  /* The deck lies lower than the gunwale, which shades it. */
  cairo_save(canvas->cr);
  cairo_clip(canvas->cr);
  cairo_translate(canvas->cr, canvas->down.x * 0.05, canvas->down.y * 0.05);
  trace_hull(canvas, size, gunwale_width);
  for (guint i = 1; i <= 4; i++)
    dal_canvas_stroke(canvas, 0x3E1E09, 0.085, 0.035 * i * (i + 1) / 2 + 0.06);
  cairo_restore(canvas->cr);
  trace_hull(canvas, size, gunwale_width);
  dal_canvas_carve(canvas, 0x3E1E09, 0.8, 0.022);
}

/* Two seams part the rows, and meet in the prow like the planks of a boat. */
static void paint_seams(const DalCanvas *canvas, DalPoint size)
{
  const DalRules *rules = canvas->rules;
  const double middle = size.y / 2;
  const double gap = daldos_hole_centre(rules, daldos_hole(rules, DALDOS_ROW_A, 1)).y - middle;

  for (int way = -1; way <= 1; way += 2) {
    const double y = middle + way * gap / 2;
    dal_canvas_line(canvas, (DalPoint){0.25, y}, (DalPoint){size.x - 2.4, y});
    cairo_curve_to(canvas->cr, size.x - 1.4, y, size.x - 0.8, middle + way * gap * 0.3,
                   size.x - 0.3, middle);
    dal_canvas_carve(canvas, cut_colour, 0.5, 0.02);
  }
}

/* Six petals cut with a compass, as on much northern woodwork. */
static void paint_rosette(const DalCanvas *canvas, DalPoint centre, double radius)
{
  cairo_t *cr = canvas->cr;

  dal_canvas_circle(canvas, centre, radius * 1.1);
  dal_canvas_carve(canvas, cut_colour, 0.6, 0.016);
  for (guint i = 0; i < 6; i++) {
    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    cairo_rotate(cr, i * G_PI / 3);
    cairo_scale(cr, radius, radius);
    dal_canvas_shape(canvas, "M0 0 Q.5 .3 1 0 Q.5 -.3 0 0 Z");
    cairo_restore(cr);
    if (!dal_canvas_is_ink(canvas))
      dal_canvas_fill(canvas, cut_colour, 0.45);
    dal_canvas_carve(canvas, cut_colour, 0.5, 0.01);
  }
}

void daldos_paint_boat(const DalCanvas *canvas)
{
  const DalRules *rules = canvas->rules;
  const DalPoint size = rules->game->board_size(rules);

  paint_hull(canvas, size);
  if (!dal_canvas_is_ink(canvas))
    paint_nails(canvas, size);
  paint_deck(canvas, size);
  paint_seams(canvas, size);
  paint_rosette(canvas, (DalPoint){size.x - 0.98, size.y / 2}, 0.19);
  for (guint hole = 0; hole < rules->game->count_holes(rules); hole++)
    dal_wood_drill(canvas, rules->game->hole_centre(rules, hole), 0.135);
}
