#include "pages/odds/dal-odds-stage.h"

#include "pages/odds/dal-odds-editor.h"
#include "pages/odds/dal-odds-job.h"
#include "paint/dal-odds-picture.h"
#include "scene/dal-odds-scene.h"
#include "widgets/dal-status.h"
#include "widgets/dal-wrap-box.h"

#include <glib/gi18n.h>

struct _DalOddsStage {
  GtkBox parent;
  GtkLabel *heading;
  GtkLabel *answer;
  DalBoard *board;
  GtkWidget *legend;
  GtkWidget *scale_box;
  GtkDrawingArea *scale;
  GtkLabel *scale_end;
  GtkLabel *scale_meaning;
  DalStatus *status;
  DalOddsEditor *editor;

  DalExplorer *explorer;
  DalScene scene; /* of the position, whatever is being previewed */
  DalOddsJob *job;
  gboolean previewing;
  DalTone tone;
  char *remark;
};

G_DEFINE_FINAL_TYPE(DalOddsStage, dal_odds_stage, GTK_TYPE_BOX)

typedef struct {
  DalQuestion question;
  DalHeat heat;
} HeatMap;

static const DalQuestion *get_question(DalOddsStage *self)
{
  return dal_explorer_get_question(self->explorer);
}

static const char *suggest(const DalQuestion *question)
{
  if (question->position.phase != DAL_PHASE_THROW)
    return _("Add a piece, or undo, to get the game going again.");
  const DalOddsTopic *topic = question->topic;
  const char *never =
      topic->rule_out ? topic->rule_out(&question->rules, &question->position) : NULL;
  if (never)
    return never;
  if (question->chosen == DAL_NO_HOLE)
    return _("Choose a piece to see its own odds, or drag the pieces about.");
  if (dal_question_subject(question) == DAL_NO_HOLE)
    return _("The question is not about this piece, but you can move or change it.");
  return _("Drag any piece, or choose an empty hole, and watch the odds change.");
}

static void say(DalOddsStage *self, DalTone tone, const char *text)
{
  if (tone == DAL_TONE_BAD || g_strcmp0(text, dal_status_get_text(self->status)) != 0)
    dal_status_say(self->status, tone, text);
}

static void show_question(DalOddsStage *self)
{
  const DalQuestion *question = get_question(self);
  const gboolean is_over = question->position.phase == DAL_PHASE_OVER;
  g_autofree char *heading = dal_question_describe(question);
  g_autofree char *answer =
      dal_question_format_chance(dal_hole_set_count(dal_explorer_get_outcomes(self->explorer)),
                                 dal_explorer_get_odds(self->explorer)->n_outcomes);

  gtk_label_set_text(self->heading, is_over ? _("This game is already over") : heading);
  gtk_label_set_text(self->answer, is_over ? "" : answer);
}

/* What the user can do to get a heat map, or NULL. */
static const char *ask_for_subject(const DalQuestion *question)
{
  if (question->position.phase != DAL_PHASE_THROW || !dal_question_subjects(question) ||
      dal_question_subject(question) != DAL_NO_HOLE)
    return NULL;
  return question->chosen == DAL_NO_HOLE ? _("Choose a piece to see its heat map.")
                                         : _("This piece has no heat map. Choose another.");
}

static void show_legend(DalOddsStage *self)
{
  const gboolean shown =
      (self->scene.heated || ask_for_subject(get_question(self))) && !self->previewing;

  /* It keeps its room, so that the board does not change size under the pointer. */
  gtk_widget_set_opacity(self->legend, shown ? 1 : 0);
  gtk_accessible_update_state(GTK_ACCESSIBLE(self->legend), GTK_ACCESSIBLE_STATE_HIDDEN, !shown,
                              -1);
}

static void show_position(DalOddsStage *self)
{
  self->previewing = FALSE;
  dal_board_update_scene(self->board, &self->scene);
  show_question(self);
  show_legend(self);
  say(self, self->tone, self->remark ? self->remark : suggest(get_question(self)));
}

static void work_out_heat(gpointer data, const int *stop)
{
  HeatMap *map = data;
  dal_heat_compute(&map->question, &map->heat, stop);
}

static void on_heat_found(gpointer owner, gpointer data)
{
  DalOddsStage *self = owner;
  const HeatMap *map = data;

  dal_odds_scene_add_heat(&self->scene, &map->heat, map->question.chosen);
  if (!self->previewing)
    dal_board_update_scene(self->board, &self->scene);
  show_legend(self);
}

static void build_scene(DalOddsStage *self)
{
  dal_odds_job_cancel(&self->job);
  dal_odds_scene_init(&self->scene, get_question(self));
  dal_odds_scene_add_figures(&self->scene, get_question(self),
                             dal_explorer_get_odds(self->explorer));
}

static void add_heat(DalOddsStage *self)
{
  static const DalOddsJobType heating = {work_out_heat, on_heat_found, g_free};
  const HeatMap map = {*get_question(self)};
  const gboolean wanted = dal_odds_stage_shows_heat(self);
  const guint n_outcomes = dal_explorer_get_odds(self->explorer)->n_outcomes;
  g_autofree char *end = g_strdup_printf("%u", n_outcomes);
  g_autofree char *meaning = dal_odds_describe_heat(n_outcomes);
  const char *request = ask_for_subject(&map.question);

  gtk_label_set_text(self->scale_end, end);
  gtk_label_set_text(self->scale_meaning, request ? request : meaning);
  gtk_widget_set_visible(self->scale_box, !request);
  gtk_widget_set_visible(self->legend, wanted);
  if (wanted)
    dal_odds_job_start(&self->job, &heating, dal_question_kit(&map.question)->find_threat != NULL,
                       self, g_memdup2(&map, sizeof map));
}

static void on_changed(DalOddsStage *self, const DalEvents *events)
{
  DalHoleSet pieces = 0;

  /* A preview of the move already shows where it ends, so go back to where it starts. */
  if (events)
    dal_board_set_scene(self->board, &self->scene);
  build_scene(self);
  if (events)
    dal_board_animate(self->board, &self->scene, events);
  else
    dal_board_set_scene(self->board, &self->scene);
  for (guint i = 0; i < self->scene.n_pieces; i++)
    pieces |= dal_hole_set(self->scene.pieces[i].hole);
  dal_board_set_draggable(self->board, pieces);

  g_autofree char *told = events ? dal_game_describe_events(&self->scene.rules, events) : NULL;
  dal_odds_stage_remark(self, DAL_TONE_PLAIN, told && *told ? told : NULL);
  add_heat(self);
}

static void on_heat_toggled(DalOddsStage *self)
{
  on_changed(self, NULL);
}

static void on_hole_pointed(DalOddsStage *self, guint hole)
{
  if (hole != DAL_NO_HOLE)
    dal_odds_stage_preview(self, NULL);
}

static void draw_scale(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  dal_odds_paint_heat_scale(cr, width, height);
}

static void dal_odds_stage_dispose(GObject *object)
{
  dal_odds_job_cancel(&DAL_ODDS_STAGE(object)->job);
  G_OBJECT_CLASS(dal_odds_stage_parent_class)->dispose(object);
}

static void dal_odds_stage_finalize(GObject *object)
{
  DalOddsStage *self = DAL_ODDS_STAGE(object);

  g_clear_object(&self->explorer);
  g_free(self->remark);
  G_OBJECT_CLASS(dal_odds_stage_parent_class)->finalize(object);
}

static void dal_odds_stage_class_init(DalOddsStageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  G_OBJECT_CLASS(class)->dispose = dal_odds_stage_dispose;
  G_OBJECT_CLASS(class)->finalize = dal_odds_stage_finalize;
  g_type_ensure(DAL_TYPE_BOARD);
  g_type_ensure(DAL_TYPE_ODDS_EDITOR);
  g_type_ensure(DAL_TYPE_STATUS);
  g_type_ensure(DAL_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/odds/dal-odds-stage.ui");
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, heading);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, answer);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, board);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, legend);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, scale_box);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, scale);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, scale_end);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, scale_meaning);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, status);
  gtk_widget_class_bind_template_child(widget_class, DalOddsStage, editor);
  gtk_widget_class_bind_template_callback(widget_class, on_hole_pointed);
  gtk_widget_class_bind_template_callback(widget_class, dal_odds_stage_remark);
}

static void dal_odds_stage_init(DalOddsStage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->scale, draw_scale, NULL, NULL);
}

void dal_odds_stage_set_explorer(DalOddsStage *self, DalExplorer *explorer)
{
  self->explorer = g_object_ref(explorer);
  g_signal_connect_object(explorer, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(dal_odds_editor_get_heat_button(self->editor), "toggled",
                          G_CALLBACK(on_heat_toggled), self, G_CONNECT_SWAPPED);
  dal_odds_editor_attach(self->editor, explorer, self->board);
  on_changed(self, NULL);
}

void dal_odds_stage_preview(DalOddsStage *self, const DalPreview *preview)
{
  if (!preview) {
    if (self->previewing)
      show_position(self);
    return;
  }

  self->previewing = TRUE;
  dal_board_update_scene(self->board, &preview->scene);
  show_question(self);
  show_legend(self);
  if (preview->heading)
    gtk_label_set_text(self->heading, preview->heading);
  if (preview->answer)
    gtk_label_set_text(self->answer, preview->answer);
  if (preview->remark)
    say(self, DAL_TONE_PLAIN, preview->remark);
}

void dal_odds_stage_remark(DalOddsStage *self, DalTone tone, const char *text)
{
  g_free(self->remark);
  self->remark = g_strdup(text);
  self->tone = tone;
  show_position(self);
}

const DalScene *dal_odds_stage_get_scene(DalOddsStage *self)
{
  return dal_board_get_scene(self->board);
}

char *dal_odds_stage_get_caption(DalOddsStage *self)
{
  return g_strchomp(g_strdup_printf("%s   %s", gtk_label_get_text(self->heading),
                                    gtk_label_get_text(self->answer)));
}

void dal_odds_stage_show_editor(DalOddsStage *self, gboolean shown)
{
  gtk_widget_set_visible(GTK_WIDGET(self->editor), shown);
}

gboolean dal_odds_stage_shows_heat(DalOddsStage *self)
{
  return gtk_toggle_button_get_active(dal_odds_editor_get_heat_button(self->editor));
}
