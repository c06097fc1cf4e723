#include "widgets/dal-board-layers.h"

#include "widgets/dal-texture.h"

typedef void (*PaintLayer)(const DalStage *stage, cairo_t *cr, const DalScene *scene);

static void clear_marks(DalBoardLayers *layers)
{
  g_clear_pointer(&layers->ground, gsk_render_node_unref);
  g_clear_pointer(&layers->overlay, gsk_render_node_unref);
}

void dal_board_layers_clear(DalBoardLayers *layers)
{
  g_clear_pointer(&layers->wood, dal_wood_job_free);
  g_clear_pointer(&layers->sprites, g_hash_table_unref);
  clear_marks(layers);
}

static graphene_rect_t get_bounds(const DalBoardLayers *layers)
{
  return GRAPHENE_RECT_INIT(0, 0, layers->stage.size.x, layers->stage.size.y);
}

/* Returns FALSE if the wood that there is will do. */
static gboolean renew(DalBoardLayers *layers, const DalStage *stage, const DalScene *scene)
{
  if (layers->wood && dal_wood_job_fits(layers->wood, layers->widget, stage, scene))
    return FALSE;
  dal_board_layers_clear(layers);
  layers->stage = *stage;
  layers->wood = dal_wood_job_new(layers->widget, stage, scene);
  layers->sprites =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)gsk_render_node_unref);
  return TRUE;
}

void dal_board_layers_prepare(DalBoardLayers *layers, const DalStage *stage, const DalScene *scene)
{
  if (renew(layers, stage, scene))
    dal_wood_job_start(layers->wood);
}

void dal_board_layers_add_wood(DalBoardLayers *layers, GtkSnapshot *snapshot, const DalStage *stage,
                               const DalScene *scene)
{
  renew(layers, stage, scene);
  gtk_snapshot_append_node(snapshot, dal_wood_job_finish(layers->wood));
}

static void add_sprite(DalBoardLayers *layers, GtkSnapshot *snapshot, const DalFigure *figure)
{
  const DalPiece *piece = &figure->piece;
  const int reach = (int)ceil(DAL_FIGURE_REACH * layers->stage.unit * figure->size);
  const DalPoint pixel = dal_stage_locate(&layers->stage, figure->at);
  char key[64];

  g_snprintf(key, sizeof key, "%d %u %u %u %u %u %ld %ld",
             dal_art_is_off_board(&layers->stage.rules, figure), piece->side, piece->kind,
             piece->count, piece->asleep, figure->variant, lround(figure->angle * 100),
             lround(figure->size * 100));
  GskRenderNode *sprite = g_hash_table_lookup(layers->sprites, key);
  if (!sprite) {
    cairo_t *cr = dal_texture_begin(layers->widget, 2 * reach, 2 * reach);
    dal_stage_paint_figure(&layers->stage, cr, figure, (DalPoint){reach, reach});
    sprite = dal_texture_end_as_node(cr, &GRAPHENE_RECT_INIT(-reach, -reach, 2 * reach, 2 * reach));
    g_hash_table_insert(layers->sprites, g_strdup(key), sprite);
  }
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(round(pixel.x), round(pixel.y)));
  gtk_snapshot_append_node(snapshot, sprite);
  gtk_snapshot_restore(snapshot);
}

static GskRenderNode *record(const DalBoardLayers *layers, PaintLayer paint, const DalScene *scene)
{
  const graphene_rect_t bounds = get_bounds(layers);
  GskRenderNode *node = gsk_cairo_node_new(&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context(node);

  paint(&layers->stage, cr, scene);
  cairo_destroy(cr);
  return node;
}

void dal_board_layers_add_scene(DalBoardLayers *layers, GtkSnapshot *snapshot,
                                const DalScene *scene, gboolean marks)
{
  DalFigure figures[DAL_MAX_FIGURES];
  const guint count = dal_stage_list_figures(&layers->stage, scene, figures);

  if (marks && (!layers->ground || !dal_scene_equal(scene, &layers->marked))) {
    clear_marks(layers);
    layers->marked = *scene;
    layers->ground = record(layers, dal_stage_paint_ground, scene);
    layers->overlay = record(layers, dal_stage_paint_overlay, scene);
  }

  if (marks)
    gtk_snapshot_append_node(snapshot, layers->ground);
  for (guint i = 0; i < count; i++)
    add_sprite(layers, snapshot, &figures[i]);
  if (marks)
    gtk_snapshot_append_node(snapshot, layers->overlay);
}

void dal_board_layers_add_moving(DalBoardLayers *layers, GtkSnapshot *snapshot,
                                 const DalFigure *figure, DalPoint pixel)
{
  const int reach = (int)ceil(1.4 * DAL_FIGURE_REACH * layers->stage.unit);
  const DalPoint corner = {floor(pixel.x) - reach, floor(pixel.y) - reach};
  cairo_t *cr = dal_texture_begin(layers->widget, 2 * reach, 2 * reach);

  dal_stage_paint_figure(&layers->stage, cr, figure,
                         (DalPoint){pixel.x - corner.x, pixel.y - corner.y});
  dal_texture_append(snapshot, cr, &GRAPHENE_RECT_INIT(corner.x, corner.y, 2 * reach, 2 * reach));
}
