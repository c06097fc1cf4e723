#include "paint/dal-stage.h"

#include "paint/dal-marks.h"
#include "paint/dal-tags.h"
#include "paint/dal-trails.h"

DalPoint dal_stage_extent(const DalRules *rules)
{
  const DalPoint size = rules->game->board_size(rules);
  const DalPoint margin = dal_art_get(rules)->margin;
  return (DalPoint){size.x + 2 * margin.x, size.y + 2 * margin.y};
}

DalStage dal_stage_new(const DalRules *rules, double width, double height, DalPaintFlags flags)
{
  const DalPoint size = rules->game->board_size(rules);
  const DalPoint extent = dal_stage_extent(rules);
  const double lying = MIN(width / extent.x, height / extent.y);
  const double standing = MIN(width / extent.y, height / extent.x);
  const gboolean upright =
      (flags & DAL_PAINT_UPRIGHT) || (!(flags & DAL_PAINT_LYING) && standing > lying);
  const double unit = MAX(upright ? standing : lying, 0.01);

  /* An upright board has its far end at the top. */
  const DalPoint shift = dal_art_get(rules)->upright_shift;
  const DalPoint half = upright ? (DalPoint){size.y / 2 - shift.y, shift.x - size.x / 2}
                                : (DalPoint){size.x / 2, size.y / 2};
  return (DalStage){.rules = *rules,
                    .flags = flags,
                    .upright = upright,
                    .unit = unit,
                    .origin = {width / 2 - half.x * unit, height / 2 - half.y * unit},
                    .size = {width, height}};
}

gboolean dal_stage_equal(const DalStage *one, const DalStage *other)
{
  return one->rules.set == other->rules.set && dal_rules_equal(&one->rules, &other->rules) &&
         one->flags == other->flags && one->size.x == other->size.x && one->size.y == other->size.y;
}

DalPoint dal_stage_locate(const DalStage *stage, DalPoint point)
{
  const DalPoint turned = stage->upright ? (DalPoint){point.y, -point.x} : point;
  return (DalPoint){stage->origin.x + turned.x * stage->unit,
                    stage->origin.y + turned.y * stage->unit};
}

DalPoint dal_stage_locate_hole(const DalStage *stage, DalHole hole)
{
  return dal_stage_locate(stage, stage->rules.game->hole_centre(&stage->rules, hole));
}

DalPoint dal_stage_hole_size(const DalStage *stage, DalHole hole)
{
  const DalPoint size = dal_art_get(&stage->rules)->hole_size(&stage->rules, hole);
  return stage->upright ? (DalPoint){size.y * stage->unit, size.x * stage->unit}
                        : (DalPoint){size.x * stage->unit, size.y * stage->unit};
}

DalHole dal_stage_find_hole(const DalStage *stage, DalPoint pixel)
{
  DalHole nearest = DAL_NO_HOLE;
  double least = 0.4 * stage->unit;

  for (guint hole = 0; hole < stage->rules.game->count_holes(&stage->rules); hole++) {
    const DalPoint centre = dal_stage_locate_hole(stage, hole);
    const DalPoint size = dal_stage_hole_size(stage, hole);
    const double outside =
        MAX(fabs(pixel.x - centre.x) - size.x / 2, fabs(pixel.y - centre.y) - size.y / 2);
    if (outside < least) {
      least = outside;
      nearest = hole;
    }
  }
  return nearest;
}

DalCanvas dal_stage_begin(const DalStage *stage, cairo_t *cr)
{
  cairo_save(cr);
  cairo_scale(cr, stage->unit, stage->unit);
  return (DalCanvas){cr, &stage->rules, stage->flags, stage->unit, {0, 1}};
}

void dal_stage_end(const DalCanvas *canvas)
{
  cairo_new_path(canvas->cr);
  cairo_restore(canvas->cr);
}

DalPoint dal_stage_place(const DalStage *stage, DalHole hole)
{
  const DalPoint pixel = dal_stage_locate_hole(stage, hole);
  return (DalPoint){pixel.x / stage->unit, pixel.y / stage->unit};
}

static guint pose_group(const DalRules *rules, const DalPiece *pieces, guint n_pieces, guint index,
                        DalFigure figures[DAL_MAX_GROUP_FIGURES])
{
  figures[0] = (DalFigure){
      .piece = pieces[index], .at = rules->game->hole_centre(rules, pieces[index].hole), .size = 1};
  return dal_art_get(rules)->pose(rules, pieces, n_pieces, index, figures);
}

DalFigure dal_stage_pose(const DalRules *rules, const DalPiece *pieces, guint n_pieces, guint index)
{
  DalFigure figures[DAL_MAX_GROUP_FIGURES];
  return figures[pose_group(rules, pieces, n_pieces, index, figures) - 1];
}

/* A heap, laid out like the seeds of a sunflower. */
DalFigure dal_stage_pose_captive(const DalRules *rules, DalSide side, guint index)
{
  const DalArt *art = dal_art_get(rules);
  const DalPoint centre = art->pile_centre ? art->pile_centre(rules, side) : (DalPoint){0};
  const double turn = 2.4 * index;
  const double reach = 0.085 * sqrt(index * 5 % 16);

  return (DalFigure){
      .piece = {.hole = DAL_NO_HOLE, .next = DAL_NO_HOLE, .side = side, .count = 1},
      .at = {centre.x + reach * cos(turn), centre.y + 0.8 * reach * sin(turn)},
      .angle = 0.5 + 1.1 * (index % 8),
      .size = 0.68,
  };
}

guint dal_stage_list_figures(const DalStage *stage, const DalScene *scene,
                             DalFigure figures[DAL_MAX_FIGURES])
{
  guint count = 0;

  for (DalSide side = DAL_SIDE_LIGHT; side <= DAL_SIDE_DARK; side++)
    for (guint i = 0; i < scene->captured[side] && count < DAL_MAX_FIGURES / 2; i++)
      figures[count++] = dal_stage_pose_captive(&scene->rules, side, i);

  const guint first = count;
  for (guint i = 0; i < scene->n_pieces && count + DAL_MAX_GROUP_FIGURES <= DAL_MAX_FIGURES; i++)
    count += pose_group(&scene->rules, scene->pieces, scene->n_pieces, i, &figures[count]);

  /* A tall piece hides the one behind it. */
  for (guint i = first + 1; i < count; i++) {
    const DalFigure figure = figures[i];
    const double y = dal_stage_locate(stage, figure.at).y;
    guint place = i;
    for (; place > first && dal_stage_locate(stage, figures[place - 1].at).y > y; place--)
      figures[place] = figures[place - 1];
    figures[place] = figure;
  }
  return count;
}

/* Text stays level when the board stands up, and the board's thickness then shows at its near end.
 */
static DalPoint centre_label(const DalCanvas *canvas, const DalLabel *label, double size)
{
  static const double thickness = 0.19;
  const DalPoint away = label->away;

  if (away.x == 0 && away.y == 0)
    return label->at;

  const double downward = away.x * canvas->down.x + away.y * canvas->down.y;
  const double reach = downward == 0 ? dal_canvas_measure_text(canvas, size, label->text) / 2
                                     : 0.37 * size + MAX(downward, 0) * thickness;
  return (DalPoint){label->at.x + away.x * reach, label->at.y + away.y * reach};
}

static void paint_labels(const DalCanvas *canvas)
{
  DalLabel labels[DAL_MAX_LABELS];
  const guint count = dal_art_get(canvas->rules)->list_labels(canvas->rules, labels);
  const DalRgb on_page = canvas->flags & DAL_PAINT_DARK ? 0xDEDDDA : 0x3D3846;

  for (guint i = 0; i < count; i++) {
    const DalRgb rgb = labels[i].on_board ? 0x3A1B0A : on_page;
    /* Numbers on the board have only the room between its holes. */
    const double size = MIN(dal_canvas_legible(canvas, 0.28), labels[i].on_board ? 0.45 : 0.48);
    dal_canvas_text(canvas, centre_label(canvas, &labels[i], size), size,
                    dal_canvas_is_ink(canvas) ? 0x000000 : rgb, labels[i].text);
  }
}

void dal_stage_paint_board(const DalStage *stage, cairo_t *cr, const DalScene *scene)
{
  DalCanvas canvas = dal_stage_begin(stage, cr);

  cairo_translate(cr, stage->origin.x / stage->unit, stage->origin.y / stage->unit);
  if (stage->upright) {
    cairo_rotate(cr, -G_PI_2);
    canvas.down = (DalPoint){-1, 0};
  }
  dal_art_get(&stage->rules)->paint_board(&canvas);
  for (DalSide side = DAL_SIDE_LIGHT; side <= DAL_SIDE_DARK; side++)
    if (scene->show_route[side])
      dal_trails_paint_route(&canvas, side, scene->show_route[dal_side_other(side)]);
  if (scene->show_numbers || dal_art_get(&stage->rules)->always_labelled)
    paint_labels(&canvas);
  dal_stage_end(&canvas);
}

void dal_stage_paint_ground(const DalStage *stage, cairo_t *cr, const DalScene *scene)
{
  const DalCanvas canvas = dal_stage_begin(stage, cr);
  dal_marks_paint_ground(&canvas, stage, scene);
  dal_stage_end(&canvas);

  for (guint i = 0; i < scene->n_ghosts; i++) {
    const DalFigure ghost = dal_stage_pose(&scene->rules, &scene->ghosts[i], 1, 0);
    const DalPoint pixel = dal_stage_locate(stage, ghost.at);
    const double reach = DAL_FIGURE_REACH * stage->unit;
    cairo_save(cr);
    cairo_rectangle(cr, pixel.x - reach, pixel.y - reach, 2 * reach, 2 * reach);
    cairo_clip(cr);
    cairo_push_group(cr);
    dal_stage_paint_figure(stage, cr, &ghost, pixel);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.45);
    cairo_restore(cr);
  }
}

void dal_stage_paint_figure(const DalStage *stage, cairo_t *cr, const DalFigure *figure,
                            DalPoint pixel)
{
  const double size = figure->size * (1 + 0.18 * figure->lift);
  DalCanvas canvas = dal_stage_begin(stage, cr);
  DalFigure on_page = *figure;

  on_page.angle -= stage->upright ? G_PI_2 : 0;
  cairo_translate(cr, pixel.x / stage->unit, pixel.y / stage->unit - 0.18 * figure->lift);
  cairo_scale(cr, size, size);
  canvas.unit *= size;
  dal_art_get(&stage->rules)->paint_piece(&canvas, &on_page);
  dal_stage_end(&canvas);
}

void dal_stage_paint_overlay(const DalStage *stage, cairo_t *cr, const DalScene *scene)
{
  const DalCanvas canvas = dal_stage_begin(stage, cr);

  for (guint i = 0; i < scene->n_paths; i++)
    dal_trails_paint_path(&canvas, stage, &scene->paths[i]);
  dal_marks_paint_overlay(&canvas, stage, scene);
  dal_tags_paint(&canvas, stage, scene);
  dal_stage_end(&canvas);
}
