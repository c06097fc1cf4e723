#include "paint/dal-map-paint.h"

#include <math.h>

typedef struct {
  guint32 sea;
  guint32 shallows;
  guint32 land;
  guint32 line;
  guint32 mark;
  guint32 glow;
} Palette;

static const Palette light = {0xa9c9c8, 0xdfeadf, 0xf7ebcd, 0x27506a, 0xa63f20, 0xf2a030};
static const Palette dark = {0x16263b, 0x27506a, 0x4a544f, 0x93b8b5, 0xf2b459, 0xffd98a};

typedef struct {
  cairo_t *cr;
  const DalMapPicture *picture;
  const Palette *palette;
} Painter;

double dal_map_picture_get_scale(const DalMapPicture *picture)
{
  return MAX(MIN(picture->size.x, picture->size.y), 1) / (2 * picture->camera.reach);
}

DalPoint dal_map_picture_locate(const DalMapPicture *picture, DalPoint projected)
{
  const double scale = dal_map_picture_get_scale(picture);
  return (DalPoint){picture->size.x / 2 + (projected.x - picture->camera.centre.x) * scale,
                    picture->size.y / 2 + (projected.y - picture->camera.centre.y) * scale};
}

static void set_colour(cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                        alpha);
}

static void stroke(cairo_t *cr, guint32 rgb, double alpha, double width)
{
  set_colour(cr, rgb, alpha);
  cairo_set_line_width(cr, width);
  cairo_stroke_preserve(cr);
}

static void trace_circle(cairo_t *cr, DalPoint centre, double radius)
{
  cairo_new_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

/* One bit for each edge that the point lies well beyond. */
static guint edges_passed(const DalMapPicture *picture, DalPoint point)
{
  const double margin = 12;
  return (point.x < -margin) | (point.x > picture->size.x + margin) << 1 |
         (point.y < -margin) << 2 | (point.y > picture->size.y + margin) << 3;
}

/* Leaves out what cannot be seen, so that the map keeps up with a drag. */
static void trace_shore(const Painter *painter, const DalShore *shore, double detail)
{
  const DalMapPicture *picture = painter->picture;
  const DalPoint *points = &g_array_index(shore->points, DalPoint, 0);
  DalPoint last = dal_map_picture_locate(picture, points[0]);

  cairo_move_to(painter->cr, last.x, last.y);
  for (guint i = 1; i < shore->points->len; i++) {
    const DalPoint point = dal_map_picture_locate(picture, points[i]);
    const DalPoint next = dal_map_picture_locate(picture, points[(i + 1) % shore->points->len]);
    if (fabs(point.x - last.x) + fabs(point.y - last.y) < detail ||
        (edges_passed(picture, last) & edges_passed(picture, point) & edges_passed(picture, next)))
      continue;
    cairo_line_to(painter->cr, point.x, point.y);
    last = point;
  }
  cairo_close_path(painter->cr);
}

static void trace_land(const Painter *painter, double detail)
{
  const DalMapPicture *picture = painter->picture;

  cairo_new_path(painter->cr);
  for (guint i = 0; i < picture->atlas->shores->len; i++) {
    const DalShore *shore = &g_array_index(picture->atlas->shores, DalShore, i);
    const DalPoint least = dal_map_picture_locate(picture, shore->least);
    const DalPoint most = dal_map_picture_locate(picture, shore->most);
    if (!(edges_passed(picture, least) & edges_passed(picture, most)) &&
        most.x - least.x + most.y - least.y > 2 * detail)
      trace_shore(painter, shore, detail);
  }
}

static void paint_land(const Painter *painter)
{
  cairo_t *cr = painter->cr;
  const gboolean contrast = (painter->picture->flags & DAL_PAINT_CONTRAST) != 0;

  cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
  trace_land(painter, 6);
  stroke(cr, painter->palette->shallows, 0.5, 7);
  trace_land(painter, 1.5);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  set_colour(cr, painter->palette->land, 1);
  cairo_fill_preserve(cr);
  stroke(cr, painter->palette->line, contrast ? 1 : 0.6, contrast ? 1.3 : 0.8);
}

static void paint_graticule(const Painter *painter)
{
  cairo_new_path(painter->cr);
  for (int line = -10; line <= 14; line++)
    for (int is_parallel = 0; is_parallel <= (line >= 0 && line <= 8); is_parallel++) {
      cairo_new_sub_path(painter->cr);
      for (int step = 0; step <= 120; step++) {
        const DalPoint point = dal_map_picture_locate(
            painter->picture, is_parallel ? dal_coast_project(line * 10, step * 2 - 100)
                                          : dal_coast_project(step * 0.75 - 10, line * 10));
        cairo_line_to(painter->cr, point.x, point.y);
      }
    }
  stroke(painter->cr, painter->palette->line, 0.13, 1);
}

/* A stipple that thins out, since a region has no border. */
static void paint_region(const Painter *painter, const DalSite *site, double strength)
{
  const DalPoint centre = dal_map_picture_locate(painter->picture, site->at);
  const double radius = site->radius * dal_map_picture_get_scale(painter->picture);
  const int rings = (int)CLAMP(radius / 7, 4, 18);

  for (int ring = 1; ring <= rings; ring++) {
    const double share = (double)ring / rings;
    set_colour(painter->cr, painter->palette->mark, strength * (1.05 - share * share));
    for (int i = 0; i < ring * 6; i++) {
      const double angle = G_PI * i / (ring * 3) + ring;
      trace_circle(painter->cr,
                   (DalPoint){centre.x + cos(angle) * radius * share * 1.25,
                              centre.y + sin(angle) * radius * share * 0.8},
                   1 + strength);
      cairo_fill(painter->cr);
    }
  }
}

static void paint_route(const Painter *painter, const DalSite *site, double strength)
{
  cairo_t *cr = painter->cr;
  const DalPoint *points = &g_array_index(site->route, DalPoint, 0);
  const guint last = site->route->len - 1;
  DalPoint before = dal_map_picture_locate(painter->picture, points[0]);
  DalPoint end = before;

  cairo_new_path(cr);
  cairo_move_to(cr, before.x, before.y);
  for (guint i = 1; i < last; i++) {
    before = dal_map_picture_locate(painter->picture, points[i]);
    end = dal_map_picture_locate(painter->picture, points[i + 1]);
    const double share = i + 1 == last ? 1 : 0.5;
    cairo_curve_to(cr, before.x, before.y, before.x, before.y,
                   before.x + (end.x - before.x) * share, before.y + (end.y - before.y) * share);
  }
  cairo_set_dash(cr, (const double[]){7, 8}, 2, 0);
  stroke(cr, painter->palette->mark, strength, 1 + 2.5 * strength * strength);
  cairo_set_dash(cr, NULL, 0, 0);

  const double heading = atan2(end.y - before.y, end.x - before.x);
  cairo_new_path(cr);
  for (int side = -1; side <= 1; side++)
    cairo_line_to(cr, end.x - abs(side) * 11 * cos(heading + side * 0.5),
                  end.y - abs(side) * 11 * sin(heading + side * 0.5));
  stroke(cr, painter->palette->mark, strength, 2.5);
}

static void paint_place(const Painter *painter, const DalSite *site, gboolean lit, gboolean current)
{
  cairo_t *cr = painter->cr;
  const Palette *palette = painter->palette;
  const DalPoint centre = dal_map_picture_locate(painter->picture, site->at);

  for (int ring = 0; current && ring < 3; ring++) {
    trace_circle(cr, centre, 12 + ring * 7);
    set_colour(cr, palette->glow, 0.22);
    cairo_fill_preserve(cr);
    stroke(cr, palette->mark, 0.7 - ring * 0.25, 1);
  }
  trace_circle(cr, centre, lit ? 6 : 3.5);
  stroke(cr, palette->land, 1, 4);
  set_colour(cr, lit && !site->is_conjectured ? palette->mark : palette->land, 1);
  cairo_fill_preserve(cr);
  cairo_set_dash(cr, (const double[]){1.5, 3.9}, lit && site->is_conjectured ? 2 : 0, 0);
  stroke(cr, lit ? palette->mark : palette->line, 1, lit ? 2 : 1.2);
  cairo_set_dash(cr, NULL, 0, 0);
}

void dal_map_paint(cairo_t *cr, const DalMapPicture *picture)
{
  const Painter painter = {cr, picture, picture->flags & DAL_PAINT_DARK ? &dark : &light};

  cairo_save(cr);
  set_colour(cr, painter.palette->sea, 1);
  cairo_paint(cr);
  paint_land(&painter);
  paint_graticule(&painter);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);

  for (guint i = picture->atlas->sites->len; i-- > 0;) {
    const DalSite *site = dal_atlas_get_site(picture->atlas, i);
    const gboolean lit = !(picture->unlit >> i & 1);
    const gboolean current = (picture->current >> i & 1) != 0;
    const double strength = current ? 1 : lit ? 0.7 : 0.45;
    if (!(picture->shown >> i & 1))
      continue;
    if (site->route)
      paint_route(&painter, site, strength);
    else if (site->radius > 0)
      paint_region(&painter, site, strength * 0.8);
    else
      paint_place(&painter, site, lit, current);
  }
  cairo_new_path(cr);
  cairo_restore(cr);
}
