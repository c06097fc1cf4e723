#include "paint/dal-tags.h"

#include "paint/dal-marks.h"

typedef struct {
  DalPoint centre;
  DalPoint size;
  const char *text;
} Tag;

static const DalRgb tones[] = {
    [DAL_TONE_PLAIN] = DAL_RGB_SLATE,
    [DAL_TONE_ACCENT] = DAL_RGB_BLUE,
    [DAL_TONE_GOOD] = DAL_RGB_GREEN,
    [DAL_TONE_BAD] = DAL_RGB_RED,
};

static double text_size(const DalCanvas *canvas)
{
  return dal_canvas_legible(canvas, 0.27);
}

static Tag measure(const DalCanvas *canvas, DalPoint centre, const char *text)
{
  const double size = text_size(canvas);
  const double width = dal_canvas_measure_text(canvas, size, text) + size * 0.8;
  return (Tag){centre, {MAX(width, size * 1.5), size * 1.5}, text};
}

static void paint(const DalCanvas *canvas, const Tag *tag, DalRgb rgb)
{
  const gboolean ink = dal_canvas_is_ink(canvas);

  dal_canvas_box(canvas, tag->centre, tag->size, tag->size.y / 2);
  dal_canvas_fill(canvas, ink ? 0xFFFFFF : rgb, 1);
  dal_canvas_stroke(canvas, ink ? 0x000000 : 0xFFFFFF, 0.9, 0.022);
  dal_canvas_text(canvas, tag->centre, text_size(canvas), ink ? 0x000000 : 0xFFFFFF, tag->text);
}

void dal_tags_paint_one(const DalCanvas *canvas, DalPoint centre, DalRgb rgb, const char *text)
{
  const Tag tag = measure(canvas, centre, text);
  paint(canvas, &tag, rgb);
}

static gboolean overlaps_any(const Tag *tag, const Tag *others, guint count)
{
  for (guint i = 0; i < count; i++)
    if (2 * fabs(tag->centre.x - others[i].centre.x) < tag->size.x + others[i].size.x &&
        2 * fabs(tag->centre.y - others[i].centre.y) < tag->size.y + others[i].size.y)
      return TRUE;
  return FALSE;
}

/* A badge hangs below its hole. On an upright board the next hole is there, so it goes to the
 * right. `way` is 1 for that place and -1 for the opposite one. */
static void hang(const DalStage *stage, DalHole hole, Tag *tag, int way)
{
  const DalPoint at = dal_stage_place(stage, hole);
  const double half = tag->size.x / 2;

  if (stage->upright && tag->size.x < 0.75)
    tag->centre = (DalPoint){at.x + way * (0.2 + half), at.y + way * 0.22};
  else
    tag->centre = (DalPoint){at.x, at.y + way * (stage->upright ? 0.52 : 0.6)};
  tag->centre.x = MAX(half, MIN(tag->centre.x, stage->size.x / stage->unit - half));
}

/* Returns whether every badge found room in its first place. */
static gboolean lay_out(const DalCanvas *canvas, const DalStage *stage, const DalScene *scene,
                        gboolean brief, Tag tags[DAL_MAX_BADGES])
{
  gboolean roomy = TRUE;

  for (guint i = 0; i < scene->n_badges; i++) {
    const DalBadge *badge = &scene->badges[i];
    tags[i] = measure(canvas, (DalPoint){0}, brief && *badge->brief ? badge->brief : badge->text);
    hang(stage, badge->hole, &tags[i], 1);
    if (overlaps_any(&tags[i], tags, i)) {
      hang(stage, badge->hole, &tags[i], -1);
      roomy = FALSE;
    }
  }
  return roomy;
}

static void paint_badges(const DalCanvas *canvas, const DalStage *stage, const DalScene *scene)
{
  Tag tags[DAL_MAX_BADGES];
  const gboolean crowded = scene->heated || (stage->upright && scene->n_badges > 4);

  if (crowded || !lay_out(canvas, stage, scene, FALSE, tags))
    lay_out(canvas, stage, scene, TRUE, tags);
  for (guint i = 0; i < scene->n_badges; i++)
    paint(canvas, &tags[i], tones[scene->badges[i].tone]);
}

static void paint_piles(const DalCanvas *canvas, const DalStage *stage, const DalScene *scene)
{
  for (DalSide side = DAL_SIDE_LIGHT; side <= DAL_SIDE_DARK; side++) {
    if (scene->captured[side] < 2)
      continue;
    char count[DAL_FIGURE_SIZE];
    const DalPoint at = dal_stage_locate(stage, dal_stage_pose_captive(&scene->rules, side, 0).at);
    g_snprintf(count, sizeof count, "%u", scene->captured[side]);
    dal_tags_paint_one(canvas, (DalPoint){at.x / stage->unit + 0.36, at.y / stage->unit + 0.3},
                       DAL_RGB_SLATE, count);
  }
}

void dal_tags_paint(const DalCanvas *canvas, const DalStage *stage, const DalScene *scene)
{
  DalHoleSet covered = 0;

  for (guint i = 0; i < scene->n_pieces; i++)
    covered |= dal_hole_set(scene->pieces[i].hole) & scene->heated;
  for (guint i = 0; i < scene->n_badges; i++)
    covered &= ~dal_hole_set(scene->badges[i].hole);
  while (covered) {
    const DalHole hole = dal_hole_set_pop(&covered);
    Tag tag = measure(canvas, (DalPoint){0}, scene->heat_figures[hole]);
    hang(stage, hole, &tag, 1);
    if (*tag.text)
      paint(canvas, &tag, DAL_RGB_SLATE);
  }

  paint_piles(canvas, stage, scene);
  paint_badges(canvas, stage, scene);
  for (DalHoleSet holes = scene->marks[DAL_MARK_LANDING]; holes;) {
    const DalHole hole = dal_hole_set_pop(&holes);
    DalPoint at = dal_stage_place(stage, hole);
    if (dal_scene_find_piece(scene, hole))
      at = (DalPoint){at.x + 0.22, at.y - 0.4};
    if (*scene->landings[hole])
      dal_tags_paint_one(canvas, at, DAL_RGB_BLUE, scene->landings[hole]);
  }
}
