#include "paint/dal-timeline-paint.h"

#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

enum {
  N_LANES = 4,
  LANE_HEIGHT = 13,
  MOST_NAMED_LANES = 7,
  AXIS_ROOM = 7, /* between the axis and the years */
  MARGIN = 12,
  RADIUS = 5,
  NAME_GAP = 4,
};

typedef struct {
  double from; /* where its first and last year lie */
  double to;
  double left; /* how far it reaches, fading included */
  double right;
  double name_x;
  double start; /* how far it reaches with its name */
  double end;
  guint lane;
  double y;
} Mark;

typedef struct {
  const DalTimelinePicture *picture;
  int line;            /* the height of text */
  double undated_room; /* after the axis */
  gboolean has_names;
  double lane_height;
  double axis_y;
  Mark marks[];
} Plan;

static int set_text(const DalTimelinePicture *picture, const char *text)
{
  int width;
  pango_layout_set_text(picture->layout, text, -1);
  pango_layout_get_pixel_size(picture->layout, &width, NULL);
  return width;
}

static const char *get_name(const DalEvidence *evidence)
{
  const DalXml *name = dal_xml_find(evidence->xml, "name");
  return name ? dal_xml_translate(name) : "";
}

static double place_year(const Plan *plan, double year)
{
  return MARGIN + dal_atlas_place_year(plan->picture->atlas, year) *
                      (plan->picture->width - MARGIN - plan->undated_room);
}

static double place_undated(const Plan *plan)
{
  return plan->picture->width - set_text(plan->picture, _("Undated")) / 2.0;
}

static Mark measure_mark(const Plan *plan, const DalEvidence *evidence)
{
  const DalTimelinePicture *picture = plan->picture;
  const gboolean is_dated = evidence->dating != DAL_DATING_NONE;
  const double fade = CLAMP(picture->width / 36, 14, 24);
  const double name = plan->has_names ? set_text(picture, get_name(evidence)) + NAME_GAP : 0;
  Mark mark = {0};

  mark.from = is_dated ? place_year(plan, evidence->from) : place_undated(plan);
  mark.to = is_dated ? place_year(plan, evidence->to) : mark.from;
  mark.left = mark.from - (evidence->dating == DAL_DATING_ABOUT ? fade : RADIUS);
  mark.right = mark.to + (evidence->dating == DAL_DATING_ABOUT   ? fade
                          : evidence->dating == DAL_DATING_AFTER ? 2 * fade
                                                                 : RADIUS);
  const gboolean is_after = mark.right + name <= picture->width;
  mark.start = is_after ? mark.left : mark.left - name;
  mark.end = is_after ? mark.right + name : mark.right;
  mark.name_x = is_after ? mark.right + NAME_GAP : mark.start;
  return mark;
}

/* Each goes in the lowest lane that is free, or else in the one that is free soonest. Returns how
 * many lanes that took, or 0 if some marks overlap. */
static guint fill_lanes(Plan *plan, gboolean has_names)
{
  const guint n_lanes = has_names ? MOST_NAMED_LANES : N_LANES;
  const double gap = has_names ? 2 * NAME_GAP : 2;
  double ends[MOST_NAMED_LANES];
  gboolean overlaps = FALSE;
  guint used = 0;

  plan->has_names = has_names;
  plan->lane_height = has_names ? plan->line + 1 : LANE_HEIGHT;
  for (guint lane = 0; lane < MOST_NAMED_LANES; lane++)
    ends[lane] = -INFINITY;
  for (guint i = 0; i < plan->picture->atlas->evidence->len; i++) {
    Mark *mark = &plan->marks[i];
    *mark = measure_mark(plan, dal_atlas_get_evidence(plan->picture->atlas, i));
    for (guint other = 1; other < n_lanes && ends[mark->lane] + gap > mark->start; other++)
      if (ends[other] < ends[mark->lane])
        mark->lane = other;
    overlaps |= ends[mark->lane] + gap > mark->start;
    ends[mark->lane] = mark->end;
    used = MAX(used, mark->lane + 1);
  }
  return overlaps ? 0 : used;
}

static Plan *start_plan(const DalTimelinePicture *picture)
{
  Plan *plan = g_malloc0(sizeof(Plan) + picture->atlas->evidence->len * sizeof(Mark));

  plan->picture = picture;
  /* The last year is centred on the end of the axis. */
  plan->undated_room = set_text(picture, _("Undated")) + set_text(picture, "2000") / 2.0 + MARGIN;
  plan->undated_room = MIN(plan->undated_room, picture->width / 2);
  pango_layout_get_pixel_size(picture->layout, NULL, &plan->line);
  return plan;
}

void dal_timeline_picture_measure(const DalTimelinePicture *picture, int *least, int *wanted)
{
  g_autofree Plan *plan = start_plan(picture);
  const int foot = 2 * AXIS_ROOM + plan->line;
  const guint lanes = fill_lanes(plan, TRUE);

  *least = foot + N_LANES * LANE_HEIGHT;
  *wanted = lanes ? MAX(foot + (int)(lanes * plan->lane_height), *least + 1) : *least;
}

static Plan *make_plan(const DalTimelinePicture *picture)
{
  Plan *plan = start_plan(picture);
  int least;
  int wanted;

  dal_timeline_picture_measure(picture, &least, &wanted);
  fill_lanes(plan, wanted > least && picture->height >= wanted);
  plan->axis_y = picture->height - plan->line - AXIS_ROOM;
  for (guint i = 0; i < picture->atlas->evidence->len; i++)
    plan->marks[i].y = plan->axis_y - AXIS_ROOM - (plan->marks[i].lane + 0.5) * plan->lane_height;
  return plan;
}

static guint find_nearest(const Plan *plan, DalPoint point, gboolean by_start)
{
  double least = INFINITY;
  guint nearest = 0;

  for (guint i = 0; i < plan->picture->atlas->evidence->len; i++) {
    const Mark *mark = &plan->marks[i];
    const double x = plan->has_names ? CLAMP(point.x, mark->start, mark->end)
                                     : CLAMP(point.x, mark->from, mark->to);
    const double distance =
        by_start ? fabs(point.x - mark->from) : hypot(point.x - x, point.y - mark->y);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

guint dal_timeline_picture_pick(const DalTimelinePicture *picture, DalPoint point)
{
  g_autofree Plan *plan = make_plan(picture);
  return find_nearest(plan, point, point.y > plan->axis_y - RADIUS);
}

guint dal_timeline_picture_scrub(const DalTimelinePicture *picture, double x)
{
  g_autofree Plan *plan = make_plan(picture);
  return find_nearest(plan, (DalPoint){x, 0}, TRUE);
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
static double write_year(cairo_t *cr, const Plan *plan, const char *text, double x,
                         double free_from)
{
  const int width = set_text(plan->picture, text);
  const double left = MAX(x - width / 2.0, 0);

  if (left < free_from)
    return free_from;
  set_colour(cr, plan->picture->ink, 1);
  cairo_move_to(cr, left, plan->axis_y + AXIS_ROOM);
  pango_cairo_show_layout(cr, plan->picture->layout);
  return left + width + 12;
}

static void paint_axis(cairo_t *cr, const Plan *plan)
{
  const DalTimelinePicture *picture = plan->picture;
  const GArray *axis = picture->atlas->axis;
  double free_from = 0;

  for (guint i = 0; i < axis->len; i++) {
    const int year = (int)g_array_index(axis, double, i);
    const double x = round(place_year(plan, year));
    /* Translators: a year before the common era, on a crowded timeline. */
    g_autofree char *text = g_strdup_printf(year < 0 ? _("%d BCE") : "%d", abs(year));
    set_colour(cr, picture->ink, 0.14);
    cairo_rectangle(cr, x, 2, 1, plan->axis_y + 3);
    cairo_fill(cr);
    free_from = write_year(cr, plan, text, x, free_from);
  }
  write_year(cr, plan, _("Undated"), place_undated(plan), free_from);
  set_colour(cr, picture->ink, 0.3);
  cairo_rectangle(cr, MARGIN, plan->axis_y - 1.5, place_year(plan, G_MAXINT) - MARGIN, 3);
  cairo_fill(cr);
}

static void paint_cursor(cairo_t *cr, const Plan *plan, const Mark *mark)
{
  const double radius = plan->has_names ? plan->lane_height / 2 : RADIUS + 2.5;
  const double inset = plan->has_names ? NAME_GAP : RADIUS;

  set_colour(cr, plan->picture->accent, 1);
  cairo_rectangle(cr, MARGIN, plan->axis_y - 1.5,
                  MIN(mark->from, place_year(plan, G_MAXINT)) - MARGIN, 3);
  cairo_fill(cr);
  cairo_arc(cr, mark->from, plan->axis_y, 6.5, 0, 2 * G_PI);
  cairo_fill(cr);

  /* Faint, since it may cross other names. */
  set_colour(cr, plan->picture->accent, 0.3);
  cairo_rectangle(cr, mark->from - 1, mark->y, 2, plan->axis_y - mark->y);
  cairo_fill(cr);

  cairo_arc(cr, mark->start + inset, mark->y, radius, G_PI / 2, -G_PI / 2);
  cairo_arc(cr, mark->end - inset, mark->y, radius, -G_PI / 2, G_PI / 2);
  cairo_close_path(cr);
  set_colour(cr, plan->picture->accent, 0.22);
  cairo_fill(cr);
}

static void write_name(cairo_t *cr, const Plan *plan, const DalEvidence *evidence, const Mark *mark)
{
  set_text(plan->picture, get_name(evidence));
  set_colour(cr, plan->picture->ink, 1);
  cairo_move_to(cr, mark->name_x, round(mark->y - plan->line / 2.0));
  pango_cairo_show_layout(cr, plan->picture->layout);
  cairo_new_path(cr);
}

void dal_timeline_paint(cairo_t *cr, const DalTimelinePicture *picture)
{
  g_autofree Plan *plan = make_plan(picture);

  cairo_save(cr);
  paint_axis(cr, plan);
  cairo_new_path(cr);
  paint_cursor(cr, plan, &plan->marks[picture->current]);
  for (guint i = 0; i < picture->atlas->evidence->len; i++) {
    const DalEvidence *evidence = dal_atlas_get_evidence(picture->atlas, i);
    DalColour colour = i <= picture->current ? picture->accent : picture->ink;
    colour.alpha *= i <= picture->current ? 1 : 0.55;
    paint_mark(cr, evidence, &plan->marks[i], colour);
    if (plan->has_names)
      write_name(cr, plan, evidence, &plan->marks[i]);
  }
  cairo_restore(cr);
}
