#include "widgets/dal-throw-grid.h"

#include "games/dal-games.h"
#include "paint/dal-marks.h"
#include "paint/dal-tags.h"
#include "widgets/dal-cell.h"
#include "widgets/dal-texture.h"
#include "widgets/dal-widget.h"

#include <glib/gi18n.h>

enum {
  LEAST_WIDTH = 232,
  NATURAL_WIDTH = 300,
  MOST_WIDTH = 380, /* with text of the usual size; it grows with the text */
  USUAL_TEXT = 15,  /* pixels */
  LEAST_ROW = 46,
  LEAST_LARGE_ROW = 62, /* with large text */
  LEAST_SMALL_ROW = 27, /* of 64 throws */
};

static const double miss_opacity = 0.6;

struct _DalThrowGrid {
  GtkWidget parent;

  DalRules rules;
  DalCell *cells[DAL_MAX_OUTCOMES];
  char *notes[DAL_MAX_OUTCOMES];
  guint n_cells;
  guint64 hits;
  guint64 ticks;
  guint64 wrong;
  char *hit_label;
  gboolean show_gold;
  gboolean tickable;
  int selected;
  int pointed;
  GskRenderNode *faces; /* all the dice, which are slow to paint and seldom change */
  int faces_scale;
  double faces_foot; /* the room that they leave for the signs */
};

G_DEFINE_FINAL_TYPE(DalThrowGrid, dal_throw_grid, GTK_TYPE_WIDGET)

static gboolean holds(guint64 outcomes, guint outcome)
{
  return (outcomes >> outcome) & 1;
}

static DalThrow get_throw(const DalThrowGrid *self, guint outcome)
{
  return dal_dice_outcome(&self->rules.game->dice, outcome);
}

static guint count_columns(const DalThrowGrid *self)
{
  return self->n_cells > 16 ? 8 : 4;
}

static gboolean has_large_text(void)
{
  return (dal_texture_get_style() & DAL_PAINT_LARGE_TEXT) != 0;
}

static double get_text_size(DalThrowGrid *self)
{
  PangoContext *context = gtk_widget_get_pango_context(GTK_WIDGET(self));
  const PangoFontDescription *font = pango_context_get_font_description(context);
  const double resolution = pango_cairo_context_get_resolution(context);
  const double size = pango_units_to_double(pango_font_description_get_size(font));

  if (pango_font_description_get_size_is_absolute(font))
    return size;
  return size * (resolution > 0 ? resolution : 96) / 72;
}

static double get_most_width(DalThrowGrid *self)
{
  return MOST_WIDTH * MAX(1, get_text_size(self) / USUAL_TEXT);
}

static const char *get_hit_label(const DalThrowGrid *self)
{
  /* Translators: on a throw that can capture. Keep it to one short word. */
  return self->hit_label ? self->hit_label : C_("throw", "hit");
}

static void update_cell(DalThrowGrid *self, guint outcome)
{
  GtkWidget *cell = GTK_WIDGET(self->cells[outcome]);
  const DalThrow throw = get_throw(self, outcome);
  g_autofree char *name = self->rules.game->words->describe_throw(throw);
  g_autoptr(GString) label = g_string_new(name);

  if (holds(self->hits, outcome))
    g_string_append_printf(label, ", %s", get_hit_label(self));
  if (holds(self->ticks, outcome))
    g_string_append_printf(label, ", %s", C_("hole state", "ticked"));
  if (holds(self->wrong, outcome))
    g_string_append_printf(label, ", %s", C_("hole state", "wrong"));
  if (self->notes[outcome])
    g_string_append_printf(label, ". %s", self->notes[outcome]);
  dal_cell_set_label(self->cells[outcome], label->str);

  dal_widget_set_class(cell, "gold",
                       self->show_gold && dal_art_get(&self->rules)->is_golden(throw));
  dal_widget_set_class(cell, "hit", holds(self->hits, outcome));
  dal_widget_set_class(cell, "chosen",
                       holds(self->ticks, outcome) || self->selected == (int)outcome);
}

static void update(DalThrowGrid *self)
{
  for (guint outcome = 0; outcome < self->n_cells; outcome++)
    update_cell(self, outcome);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_cell_activate(DalCell *cell, DalThrowGrid *self)
{
  const guint outcome = dal_cell_get_index(cell);

  if (self->tickable) {
    dal_throw_grid_set_ticks(self, self->ticks ^ ((guint64)1 << outcome));
    g_signal_emit_by_name(self, "ticks-changed");
  }
  g_signal_emit_by_name(self, "activated", (int)outcome);
}

static void on_cell_pointed(DalCell *cell, gboolean is_pointed, DalThrowGrid *self)
{
  const int outcome = (int)dal_cell_get_index(cell);

  if (is_pointed == (self->pointed == outcome))
    return;
  self->pointed = is_pointed ? outcome : -1;
  g_signal_emit_by_name(self, "pointed", self->pointed);
}

static void remove_cells(DalThrowGrid *self)
{
  dal_cell_remove_all(GTK_WIDGET(self));
  for (guint i = 0; i < self->n_cells; i++)
    g_clear_pointer(&self->notes[i], g_free);
  self->n_cells = 0;
}

static void make_cells(DalThrowGrid *self)
{
  remove_cells(self);
  self->n_cells = dal_dice_count_outcomes(&self->rules.game->dice);
  self->hits = self->ticks = self->wrong = 0;
  self->selected = self->pointed = -1;
  for (guint i = 0; i < self->n_cells; i++) {
    self->cells[i] = dal_cell_new(GTK_WIDGET(self), i);
    g_signal_connect(self->cells[i], "activate", G_CALLBACK(on_cell_activate), self);
    g_signal_connect(self->cells[i], "pointed", G_CALLBACK(on_cell_pointed), self);
  }
  update(self);
}

/* Height over width. */
static double get_cell_shape(const DalThrowGrid *self)
{
  return self->n_cells > 16 ? 1 : 0.94;
}

static graphene_rect_t place_cell(DalThrowGrid *self, guint outcome, int width, int height)
{
  const guint columns = count_columns(self);
  const guint rows = self->n_cells / columns;
  const guint row = outcome / columns;
  const double across = MIN(width, get_most_width(self)) / (double)columns;
  const double down = MIN(across * get_cell_shape(self), height / (double)rows);
  const double gap = columns > 4 ? 2 : 4;

  return GRAPHENE_RECT_INIT(width / 2.0 + (outcome % columns - columns / 2.0) * across + gap / 2,
                            height / 2.0 + (row - rows / 2.0) * down + gap / 2, across - gap,
                            down - gap);
}

/* The height of the strip under the dice, which holds the signs. */
static double measure_foot(DalThrowGrid *self, int width, int height)
{
  const double cell = place_cell(self, 0, width, height).size.height;
  return self->n_cells > 16 ? cell * 0.3 : MIN(get_text_size(self) * 1.3, cell * 0.4);
}

static void paint_faces(DalThrowGrid *self, int width, int height)
{
  const double foot = measure_foot(self, width, height);
  cairo_t *cr = dal_texture_begin(GTK_WIDGET(self), width, height);

  for (guint outcome = 0; outcome < self->n_cells; outcome++) {
    const graphene_rect_t box = place_cell(self, outcome, width, height);
    cairo_save(cr);
    cairo_translate(cr, box.origin.x + 1, box.origin.y + 2);
    dal_paint_faces(cr, &self->rules, get_throw(self, outcome), box.size.width - 2,
                    box.size.height - foot - 2, DAL_PAINT_DEFAULT);
    cairo_restore(cr);
  }
  g_clear_pointer(&self->faces, gsk_render_node_unref);
  self->faces = dal_texture_end_as_node(cr, &GRAPHENE_RECT_INIT(0, 0, width, height));
  self->faces_scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  self->faces_foot = foot;
}

/* A tick box in the corner, a word or a dot for a hit at the foot, and a cross for an error. */
static void paint_signs(const DalThrowGrid *self, cairo_t *cr, guint outcome,
                        const graphene_rect_t *box)
{
  const gboolean small = self->n_cells > 16;
  const double unit = MAX(self->faces_foot / 0.44, 26);
  const DalCanvas canvas = {cr, &self->rules, DAL_PAINT_DEFAULT, unit, {0, 1}};
  const DalPoint foot = {(box->origin.x + box->size.width / 2) / unit,
                         (box->origin.y + box->size.height - self->faces_foot * 0.55) / unit};
  const DalPoint corner = {(box->origin.x + box->size.width) / unit - 0.23,
                           (box->origin.y + box->size.height) / unit - 0.23};
  const gboolean has_corner = self->tickable || holds(self->ticks | self->wrong, outcome);

  cairo_save(cr);
  cairo_scale(cr, unit, unit);
  if (self->rules.game->score) {
    g_autofree char *score =
        g_strdup_printf("%u", self->rules.game->score(get_throw(self, outcome)));
    dal_tags_paint_one(&canvas,
                       (DalPoint){box->origin.x / unit + 0.22, box->origin.y / unit + 0.22},
                       DAL_RGB_SLATE, score);
  }
  if (holds(self->hits, outcome) && small) {
    dal_canvas_circle(&canvas, foot, 0.1);
    dal_canvas_fill(&canvas, 0xFFFFFF, 1);
  } else if (holds(self->hits, outcome)) {
    dal_canvas_text(&canvas, (DalPoint){foot.x - (has_corner ? 0.18 : 0), foot.y}, 0.33, 0xFFFFFF,
                    get_hit_label(self));
  }
  if (holds(self->wrong, outcome)) {
    dal_marks_paint_verdict(&canvas, corner, FALSE);
  } else if (has_corner) {
    const gboolean ticked = holds(self->ticks, outcome);
    cairo_translate(cr, corner.x, corner.y);
    dal_canvas_box(&canvas, (DalPoint){0}, (DalPoint){0.32, 0.32}, 0.07);
    dal_canvas_fill(&canvas, ticked ? DAL_RGB_BLUE : 0xFFFFFF, 1);
    dal_canvas_stroke(&canvas, ticked ? DAL_RGB_BLUE : 0x77767B, 1, 0.035);
    dal_canvas_shape(&canvas, "M-.09 0 L-.03 .07 L.09 -.07");
    dal_canvas_stroke(&canvas, 0xFFFFFF, 1, 0.05);
  }
  dal_stage_end(&canvas);
}

static void append_faces(DalThrowGrid *self, GtkSnapshot *snapshot, guint64 outcomes)
{
  const int width = gtk_widget_get_width(GTK_WIDGET(self));
  const int height = gtk_widget_get_height(GTK_WIDGET(self));

  for (guint outcome = 0; outcome < self->n_cells; outcome++) {
    if (!holds(outcomes, outcome))
      continue;
    const graphene_rect_t box = place_cell(self, outcome, width, height);
    gtk_snapshot_push_clip(snapshot, &box);
    gtk_snapshot_append_node(snapshot, self->faces);
    gtk_snapshot_pop(snapshot);
  }
}

static void dal_throw_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  DalThrowGrid *self = DAL_THROW_GRID(widget);
  const int width = gtk_widget_get_width(widget);
  const int height = gtk_widget_get_height(widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, width, height);
  graphene_rect_t painted = {0};

  if (self->faces)
    gsk_render_node_get_bounds(self->faces, &painted);
  if (!graphene_rect_equal(&painted, &bounds) || !self->faces ||
      self->faces_foot != measure_foot(self, width, height) ||
      self->faces_scale != gtk_widget_get_scale_factor(widget))
    paint_faces(self, width, height);
  GTK_WIDGET_CLASS(dal_throw_grid_parent_class)->snapshot(widget, snapshot);
  if (self->hits && !self->tickable) {
    append_faces(self, snapshot, self->hits);
    gtk_snapshot_push_opacity(snapshot, miss_opacity);
    append_faces(self, snapshot, ~self->hits);
    gtk_snapshot_pop(snapshot);
  } else {
    gtk_snapshot_append_node(snapshot, self->faces);
  }

  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
  for (guint outcome = 0; outcome < self->n_cells; outcome++) {
    const graphene_rect_t box = place_cell(self, outcome, width, height);
    paint_signs(self, cr, outcome, &box);
  }
  cairo_destroy(cr);
}

static GtkSizeRequestMode dal_throw_grid_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void dal_throw_grid_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *minimum, int *natural, int *minimum_baseline,
                                   int *natural_baseline)
{
  DalThrowGrid *self = DAL_THROW_GRID(widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = LEAST_WIDTH;
    *natural = NATURAL_WIDTH;
  } else {
    const double width = for_size < 0 ? NATURAL_WIDTH : MIN(for_size, get_most_width(self));
    const int row = has_large_text() ? LEAST_LARGE_ROW : LEAST_ROW;
    *minimum = self->n_cells > 16 ? 8 * LEAST_SMALL_ROW : 4 * row;
    *natural = MAX(*minimum, (int)(width * get_cell_shape(self)));
  }
}

static void dal_throw_grid_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  DalThrowGrid *self = DAL_THROW_GRID(widget);

  for (guint outcome = 0; outcome < self->n_cells; outcome++) {
    const graphene_rect_t box = place_cell(self, outcome, width, height);
    dal_cell_allocate(self->cells[outcome], box.origin.x, box.origin.y, box.size.width,
                      box.size.height);
  }
}

static void dal_throw_grid_dispose(GObject *object)
{
  DalThrowGrid *self = DAL_THROW_GRID(object);

  remove_cells(self);
  g_clear_pointer(&self->faces, gsk_render_node_unref);
  g_clear_pointer(&self->hit_label, g_free);
  G_OBJECT_CLASS(dal_throw_grid_parent_class)->dispose(object);
}

static void dal_throw_grid_class_init(DalThrowGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = dal_throw_grid_dispose;
  widget_class->get_request_mode = dal_throw_grid_get_request_mode;
  widget_class->measure = dal_throw_grid_measure;
  widget_class->size_allocate = dal_throw_grid_size_allocate;
  widget_class->snapshot = dal_throw_grid_snapshot;

  g_signal_new("pointed", DAL_TYPE_THROW_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_INT);
  g_signal_new("activated", DAL_TYPE_THROW_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_INT);
  g_signal_new("ticks-changed", DAL_TYPE_THROW_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name(widget_class, "throw-grid");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void dal_throw_grid_init(DalThrowGrid *self)
{
  self->rules = dal_rules_default();
  self->show_gold = TRUE;
  dal_texture_follow_style(GTK_WIDGET(self));
  make_cells(self);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("All the ways that the dice can fall"), -1);
}

GtkWidget *dal_throw_grid_new(void)
{
  return g_object_new(DAL_TYPE_THROW_GRID, NULL);
}

void dal_throw_grid_set_rules(DalThrowGrid *self, const DalRules *rules)
{
  const gboolean other_dice = rules->game != self->rules.game;

  if (other_dice || rules->set->look != self->rules.set->look)
    g_clear_pointer(&self->faces, gsk_render_node_unref);
  self->rules = *rules;
  if (other_dice)
    make_cells(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_outcomes(DalThrowGrid *self, guint64 *field, guint64 outcomes)
{
  if (*field == outcomes)
    return;
  *field = outcomes;
  update(self);
}

void dal_throw_grid_set_hits(DalThrowGrid *self, guint64 outcomes)
{
  set_outcomes(self, &self->hits, outcomes);
}

guint64 dal_throw_grid_get_hits(DalThrowGrid *self)
{
  return self->hits;
}

void dal_throw_grid_set_hit_label(DalThrowGrid *self, const char *label)
{
  char *copy = g_strdup(label);
  g_free(self->hit_label);
  self->hit_label = copy;
  update(self);
}

void dal_throw_grid_set_show_gold(DalThrowGrid *self, gboolean show_gold)
{
  self->show_gold = show_gold;
  update(self);
}

void dal_throw_grid_set_tickable(DalThrowGrid *self, gboolean tickable)
{
  self->tickable = tickable;
  update(self);
}

void dal_throw_grid_set_ticks(DalThrowGrid *self, guint64 outcomes)
{
  set_outcomes(self, &self->ticks, outcomes);
}

guint64 dal_throw_grid_get_ticks(DalThrowGrid *self)
{
  return self->ticks;
}

void dal_throw_grid_set_wrong(DalThrowGrid *self, guint64 outcomes)
{
  set_outcomes(self, &self->wrong, outcomes);
}

void dal_throw_grid_set_selected(DalThrowGrid *self, int outcome)
{
  self->selected = outcome;
  update(self);
}

void dal_throw_grid_set_note(DalThrowGrid *self, guint outcome, const char *note)
{
  if (outcome >= self->n_cells || g_strcmp0(note, self->notes[outcome]) == 0)
    return;
  g_free(self->notes[outcome]);
  self->notes[outcome] = g_strdup(note);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->cells[outcome]), note);
  update_cell(self, outcome);
}

GtkWidget *dal_throw_grid_get_cell(DalThrowGrid *self, guint outcome)
{
  return outcome < self->n_cells ? GTK_WIDGET(self->cells[outcome]) : NULL;
}
