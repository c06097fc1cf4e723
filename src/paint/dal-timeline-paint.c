#include "paint/dal-timeline-paint.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

enum {
  N_LANES = 4,
  LANE_HEIGHT = 13,
  AXIS_Y = DAL_TIMELINE_MARKS_HEIGHT - 7,
  MARGIN = 12,
  UNDATED_ROOM = 26,
  RADIUS = 5,
};

typedef struct {
  double from; /* where its first and last year lie */
  double to;
  double left; /* how far it reaches, fading included */
  double right;
  double y;
} Mark;

static double place_year(const DalTimelinePicture *picture, double year)
{
  return MARGIN +
         dal_atlas_place_year(picture->atlas, year) * (picture->width - 2 * MARGIN - UNDATED_ROOM);
}

static Mark measure_mark(const DalTimelinePicture *picture, const DalEvidence *evidence)
{
  const gboolean is_dated = evidence->dating != DAL_DATING_NONE;
  const double fade = CLAMP(picture->width / 36, 14, 24);
  Mark mark = {0};

  mark.from = is_dated ? place_year(picture, evidence->from) : picture->width - MARGIN;
  mark.to = is_dated ? place_year(picture, evidence->to) : mark.from;
  mark.left = mark.from - (evidence->dating == DAL_DATING_ABOUT ? fade : RADIUS);
  mark.right = mark.to + (evidence->dating == DAL_DATING_ABOUT   ? fade
                          : evidence->dating == DAL_DATING_AFTER ? 2 * fade
                                                                 : RADIUS);
  return mark;
}

/* Each goes in the lowest lane that is free, or else in the one that is free soonest. */
static Mark *lay_out(const DalTimelinePicture *picture)
{
  Mark *marks = g_new0(Mark, picture->atlas->evidence->len);
  double ends[N_LANES] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};

  for (guint i = 0; i < picture->atlas->evidence->len; i++) {
    guint lane = 0;
    marks[i] = measure_mark(picture, dal_atlas_get_evidence(picture->atlas, i));
    for (guint other = 1; other < N_LANES && ends[lane] + 2 > marks[i].left; other++)
      if (ends[other] < ends[lane])
        lane = other;
    ends[lane] = marks[i].right;
    marks[i].y = AXIS_Y - 12.0 - lane * LANE_HEIGHT;
  }
  return marks;
}

static guint find_nearest(const DalTimelinePicture *picture, DalPoint point, gboolean by_start)
{
  g_autofree Mark *marks = lay_out(picture);
  double least = INFINITY;
  guint nearest = 0;

  for (guint i = 0; i < picture->atlas->evidence->len; i++) {
    const double x = by_start ? marks[i].from : CLAMP(point.x, marks[i].from, marks[i].to);
    const double distance = hypot(point.x - x, by_start ? 0 : point.y - marks[i].y);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

guint dal_timeline_picture_pick(const DalTimelinePicture *picture, DalPoint point)
{
  return find_nearest(picture, point, point.y > AXIS_Y - RADIUS);
}

guint dal_timeline_picture_scrub(const DalTimelinePicture *picture, double x)
{
  return find_nearest(picture, (DalPoint){x, 0}, TRUE);
}

static void set_colour(cairo_t *cr, DalColour colour, double alpha)
{
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}

static void set_fading(cairo_t *cr, const Mark *mark, DalColour colour, gboolean fades_in)
{
  const double length = mark->right - mark->left;
  const double stops[][2] = {{0, fades_in ? 0 : 1},
                             {(mark->from - mark->left) / length, 1},
                             {(mark->to - mark->left) / length, 1},
                             {1, 0}};
  cairo_pattern_t *pattern = cairo_pattern_create_linear(mark->left, 0, mark->right, 0);

  for (guint i = 0; i < G_N_ELEMENTS(stops); i++)
    cairo_pattern_add_color_stop_rgba(pattern, stops[i][0], colour.red, colour.green, colour.blue,
                                      colour.alpha * stops[i][1]);
  cairo_set_source(cr, pattern);
  cairo_pattern_destroy(pattern);
}

static void paint_mark(cairo_t *cr, const DalEvidence *evidence, const Mark *mark, DalColour colour)
{
  const gboolean is_conjectured = evidence->standing == DAL_STANDING_CONJECTURED;
  const gboolean fades =
      evidence->dating == DAL_DATING_ABOUT || evidence->dating == DAL_DATING_AFTER;

  cairo_save(cr);
  set_colour(cr, colour, 1);
  if (fades)
    set_fading(cr, mark, colour, evidence->dating == DAL_DATING_ABOUT);
  cairo_set_line_width(cr, 2 * RADIUS);
  if (is_conjectured && (fades || mark->to > mark->from)) {
    cairo_set_dash(cr, (const double[]){2.5, 3.5}, 2, 0);
    cairo_move_to(cr, mark->left, mark->y);
    cairo_line_to(cr, mark->right, mark->y);
  } else if (is_conjectured) {
    cairo_set_dash(cr, (const double[]){2.7, 2}, 2, 0);
    cairo_set_line_width(cr, 2);
    cairo_arc(cr, mark->from, mark->y, RADIUS - 0.5, 0, 2 * G_PI);
  } else {
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cr, mark->left + RADIUS, mark->y);
    cairo_line_to(cr, mark->right - RADIUS, mark->y);
  }
  cairo_stroke(cr);
  cairo_restore(cr);
}

/* Returns where the text ends. Text that would start before `free_from` is left out. */
static double write_year(cairo_t *cr, PangoLayout *layout, const char *text, double x,
                         double free_from)
{
  int width;
  pango_layout_set_text(layout, text, -1);
  pango_layout_get_pixel_size(layout, &width, NULL);

  const double left = MAX(x - width / 2.0, 0);
  if (left < free_from)
    return free_from;
  cairo_move_to(cr, left, DAL_TIMELINE_MARKS_HEIGHT);
  pango_cairo_show_layout(cr, layout);
  return left + width + 6;
}

static void paint_axis(cairo_t *cr, const DalTimelinePicture *picture, PangoLayout *layout)
{
  const GArray *axis = picture->atlas->axis;
  double free_from = 0;

  for (guint i = 0; i < axis->len; i++) {
    const int year = (int)g_array_index(axis, double, i);
    const double x = round(place_year(picture, year));
    /* Translators: a year before the common era, on a crowded timeline. */
    g_autofree char *text = g_strdup_printf(year < 0 ? _("%d BCE") : "%d", abs(year));
    set_colour(cr, picture->ink, 0.14);
    cairo_rectangle(cr, x, 2, 1, AXIS_Y + 3);
    cairo_fill(cr);
    set_colour(cr, picture->ink, 0.85);
    free_from = write_year(cr, layout, text, x, free_from);
  }
  write_year(cr, layout, "?", picture->width - MARGIN, free_from - 4);
  set_colour(cr, picture->ink, 0.3);
  cairo_rectangle(cr, MARGIN, AXIS_Y - 1.5, place_year(picture, G_MAXINT) - MARGIN, 3);
  cairo_fill(cr);
}

static void paint_cursor(cairo_t *cr, const DalTimelinePicture *picture, const Mark *mark)
{
  set_colour(cr, picture->accent, 1);
  cairo_rectangle(cr, MARGIN, AXIS_Y - 1.5, MIN(mark->from, place_year(picture, G_MAXINT)) - MARGIN,
                  3);
  cairo_rectangle(cr, mark->from - 1, mark->y, 2, AXIS_Y - mark->y);
  cairo_fill(cr);
  cairo_arc(cr, mark->from, AXIS_Y, 6.5, 0, 2 * G_PI);
  cairo_fill(cr);

  cairo_arc(cr, mark->left + RADIUS, mark->y, RADIUS + 2.5, G_PI / 2, -G_PI / 2);
  cairo_arc(cr, mark->right - RADIUS, mark->y, RADIUS + 2.5, -G_PI / 2, G_PI / 2);
  cairo_close_path(cr);
  set_colour(cr, picture->accent, 0.22);
  cairo_fill(cr);
}

void dal_timeline_paint(cairo_t *cr, const DalTimelinePicture *picture, PangoLayout *layout)
{
  g_autofree Mark *marks = lay_out(picture);

  cairo_save(cr);
  paint_axis(cr, picture, layout);
  cairo_new_path(cr);
  for (guint i = 0; i < picture->atlas->evidence->len; i++) {
    DalColour colour = i <= picture->current ? picture->accent : picture->ink;
    colour.alpha *= i <= picture->current ? 1 : 0.45;
    paint_mark(cr, dal_atlas_get_evidence(picture->atlas, i), &marks[i], colour);
  }
  paint_cursor(cr, picture, &marks[picture->current]);
  cairo_restore(cr);
}
