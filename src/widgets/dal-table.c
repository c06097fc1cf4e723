#include "widgets/dal-table-private.h"

#include "games/dal-games.h"

enum {
  PROP_SPEED = 1
};

G_DEFINE_FINAL_TYPE(DalTable, dal_table, GTK_TYPE_WIDGET)

gboolean dal_table_is_open(DalTable *self)
{
  return self->active && !dal_table_is_busy(self);
}

void dal_table_build_scene(DalTable *self, DalScene *scene)
{
  const gboolean is_choosing = self->mover.selected != DAL_NO_HOLE;

  dal_scene_init(scene, &self->mover.rules, &self->mover.position);
  if (self->show_last_move && !is_choosing)
    dal_scene_add_events(scene, DAL_PATH_LAST, &self->last_move);
  if (dal_table_is_open(self) && (self->show_movable || is_choosing))
    dal_mover_decorate(&self->mover, self->pointed, scene);
  if (!self->show_movable)
    scene->marks[DAL_MARK_MOVABLE] = 0;
  g_signal_emit_by_name(self, "decorate", scene);
}

void dal_table_refresh(DalTable *self)
{
  const DalPosition *position = &self->mover.position;
  const gboolean may_move = dal_table_is_open(self) && position->phase == DAL_PHASE_MOVE;
  DalScene scene;

  dal_table_build_scene(self, &scene);
  dal_board_update_scene(self->board, &scene);
  dal_board_set_draggable(
      self->board, may_move ? dal_game_occupied(&self->mover.rules, position, position->side) : 0);
  dal_dice_view_set_clickable(self->dice,
                              dal_table_is_open(self) && position->phase == DAL_PHASE_THROW);
}

void dal_table_set_position(DalTable *self, const DalRules *rules, const DalPosition *position)
{
  const DalRules kept = *rules;

  self->position = *position;
  dal_table_queue_clear(self);
  dal_table_input_close_chooser(self);
  dal_mover_init(&self->mover, &kept, &self->position);
  self->last_move.count = 0;

  dal_dice_view_set_rules(self->dice, &kept);
  if (self->position.phase == DAL_PHASE_MOVE)
    dal_dice_view_set_throw(self->dice, self->position.throw, ~(guint)self->position.unused);
  else if (dal_game_count_aside(&kept, &self->position))
    dal_dice_view_set_throw(self->dice,
                            dal_game_settle_throw(&kept, &self->position, (DalThrow){0}),
                            ~0U << dal_game_count_aside(&kept, &self->position));
  else
    dal_dice_view_clear(self->dice);
  dal_table_refresh(self);
}

static void dal_table_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_double(value, DAL_TABLE(object)->speed);
}

static void dal_table_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  DalTable *self = DAL_TABLE(object);

  self->speed = g_value_get_double(value);
  dal_board_set_speed(self->board, self->speed);
  g_object_set(self->dice, "speed", self->speed, NULL);
}

static void dal_table_dispose(GObject *object)
{
  DalTable *self = DAL_TABLE(object);

  if (self->board) {
    dal_table_queue_clear(self);
    g_signal_handlers_disconnect_by_data(self->board, self);
    g_signal_handlers_disconnect_by_data(self->dice, self);
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->board)));
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->dice)));
  }
  g_clear_pointer(&self->extra, gtk_widget_unparent);
  g_clear_pointer(&self->chooser, gtk_widget_unparent);
  G_OBJECT_CLASS(dal_table_parent_class)->dispose(object);
}

static void dal_table_class_init(DalTableClass *klass)
{
  static const struct {
    const char *name;
    guint n_arguments;
    GType first;
  } signals[] = {
      {"throw-requested", 0},         {"step-chosen", 1, G_TYPE_POINTER},
      {"refused", 3, G_TYPE_POINTER}, {"step-pointed", 1, G_TYPE_POINTER},
      {"selected", 1, G_TYPE_UINT},   {"decorate", 1, G_TYPE_POINTER},
      {"played", 1, G_TYPE_POINTER},  {"done", 0},
  };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = dal_table_get_property;
  object_class->set_property = dal_table_set_property;
  object_class->dispose = dal_table_dispose;
  g_object_class_install_property(object_class, PROP_SPEED,
                                  g_param_spec_double("speed", NULL, NULL, 0.01, 1000, 1,
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
    g_signal_new(signals[i].name, DAL_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, signals[i].n_arguments, signals[i].first, G_TYPE_UINT, G_TYPE_UINT);
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "game-table");
}

static void dal_table_init(DalTable *self)
{
  const DalRules rules = dal_rules_default();
  DalPosition opening;

  self->board = DAL_BOARD(dal_board_new());
  self->dice = DAL_DICE_VIEW(dal_dice_view_new());
  self->pointed = DAL_NO_HOLE;
  self->active = self->show_movable = self->show_last_move = TRUE;
  self->speed = 1;
  gtk_widget_set_layout_manager(GTK_WIDGET(self), dal_table_layout_new());
  gtk_widget_set_parent(GTK_WIDGET(self->board), GTK_WIDGET(self));
  gtk_widget_set_parent(GTK_WIDGET(self->dice), GTK_WIDGET(self));
  dal_table_queue_init(self);
  dal_table_input_init(self);
  rules.game->start(&rules, DAL_SIDE_LIGHT, &opening);
  dal_table_set_position(self, &rules, &opening);
}

GtkWidget *dal_table_new(void)
{
  return g_object_new(DAL_TYPE_TABLE, NULL);
}

const DalPosition *dal_table_get_position(DalTable *self)
{
  return &self->position;
}

const DalPosition *dal_table_get_shown_position(DalTable *self)
{
  return &self->mover.position;
}

static void set_flag(DalTable *self, gboolean *flag, gboolean value)
{
  if (*flag == !!value)
    return;
  *flag = !!value;
  dal_table_refresh(self);
}

void dal_table_set_active(DalTable *self, gboolean active)
{
  if (!active) {
    self->mover.selected = DAL_NO_HOLE;
    dal_table_input_close_chooser(self);
  }
  set_flag(self, &self->active, active);
}

void dal_table_set_show_movable(DalTable *self, gboolean show)
{
  set_flag(self, &self->show_movable, show);
}

void dal_table_set_show_last_move(DalTable *self, gboolean show)
{
  set_flag(self, &self->show_last_move, show);
}

void dal_table_set_show_dice(DalTable *self, gboolean show)
{
  gtk_widget_set_visible(GTK_WIDGET(self->dice), show);
}

void dal_table_set_extra(DalTable *self, GtkWidget *extra)
{
  g_clear_pointer(&self->extra, gtk_widget_unparent);
  self->extra = extra;
  dal_dice_view_set_show_prompt(self->dice, extra == NULL);
  if (extra)
    gtk_widget_set_parent(extra, GTK_WIDGET(self));
}

DalHole dal_table_get_selected(DalTable *self)
{
  return self->mover.selected;
}

void dal_table_select(DalTable *self, DalHole hole)
{
  const DalHoleSet movable = dal_game_movable(&self->mover.rules, &self->mover.position);
  self->mover.selected = movable & dal_hole_set(hole) ? hole : DAL_NO_HOLE;
  dal_table_refresh(self);
}

void dal_table_set_speed(DalTable *self, double speed)
{
  g_object_set(self, "speed", speed, NULL);
}

DalBoard *dal_table_get_board(DalTable *self)
{
  return self->board;
}

DalDiceView *dal_table_get_dice(DalTable *self)
{
  return self->dice;
}
