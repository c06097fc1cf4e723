/* What the user does at a table: clicks, drags and keys on their way to the mover. */
#include "widgets/dal-table-private.h"

static void on_choice(GtkButton *button, DalTable *self)
{
  const DalStep step = *(const DalStep *)g_object_get_data(G_OBJECT(button), "dal-step");

  dal_table_input_close_chooser(self);
  self->mover.selected = DAL_NO_HOLE;
  dal_table_refresh(self);
  g_signal_emit_by_name(self, "step-chosen", &step);
}

static GtkWidget *make_choice(DalTable *self, DalStep step)
{
  const DalScene *scene = dal_board_get_scene(self->board);
  GtkWidget *button = gtk_button_new();

  for (guint i = 0; i < scene->n_pieces; i++) {
    const DalPiece *piece = &scene->pieces[i];
    if (piece->hole != step.from || piece->kind != step.kind)
      continue;
    DalPiece one = *piece;
    one.count = 1;
    g_autofree char *name =
        scene->rules.game->words->describe_piece(&scene->rules, &one, scene->viewer);
    gtk_button_set_label(GTK_BUTTON(button), name);
    gtk_label_set_wrap(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), TRUE);
  }
  g_object_set_data_full(G_OBJECT(button), "dal-step", g_memdup2(&step, sizeof step), g_free);
  g_signal_connect(button, "clicked", G_CALLBACK(on_choice), self);
  return button;
}

static void open_chooser(DalTable *self, const DalTouch *touch)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  graphene_rect_t hole;

  for (guint i = 0; i < touch->n_steps; i++)
    gtk_box_append(GTK_BOX(box), make_choice(self, touch->steps[i]));
  if (!self->chooser) {
    self->chooser = gtk_popover_new();
    gtk_widget_set_parent(self->chooser, GTK_WIDGET(self));
  }
  gtk_popover_set_child(GTK_POPOVER(self->chooser), box);
  if (gtk_widget_compute_bounds(dal_board_get_hole(self->board, touch->to), GTK_WIDGET(self),
                                &hole))
    gtk_popover_set_pointing_to(
        GTK_POPOVER(self->chooser),
        &(GdkRectangle){hole.origin.x, hole.origin.y, hole.size.width, hole.size.height});
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_popover_popup(GTK_POPOVER(self->chooser));
}

void dal_table_input_close_chooser(DalTable *self)
{
  if (self->chooser && gtk_widget_get_visible(self->chooser))
    gtk_popover_popdown(GTK_POPOVER(self->chooser));
}

static void report(DalTable *self, const DalTouch *touch)
{
  dal_table_refresh(self);
  switch (touch->type) {
  case DAL_TOUCH_SELECTED:
    g_signal_emit_by_name(self, "selected", (guint)self->mover.selected);
    break;
  case DAL_TOUCH_STEP:
    g_signal_emit_by_name(self, "step-chosen", &touch->steps[0]);
    break;
  case DAL_TOUCH_CHOICE:
    open_chooser(self, touch);
    break;
  case DAL_TOUCH_REFUSED:
    dal_board_flash(self->board, touch->refusal.hole);
    g_signal_emit_by_name(self, "refused", &touch->refusal, (guint)touch->from, (guint)touch->to);
    break;
  }
}

/* A quick player need not wait for an animation: a touch skips it. The touch itself counts only if
 * there is then a move to make. */
static gboolean make_ready(DalTable *self)
{
  if (!self->active || !dal_table_is_busy(self))
    return self->active;
  dal_table_finish(self);
  return dal_table_is_open(self) && self->mover.n_steps > 0;
}

static void on_activated(DalBoard *board, guint hole, DalTable *self)
{
  if (!make_ready(self))
    return;
  const DalTouch touch = dal_mover_touch(&self->mover, hole);
  report(self, &touch);
}

static void point_at(DalTable *self, DalHole hole)
{
  const DalStep *before = dal_mover_peek(&self->mover, self->pointed);
  const DalStep *now = dal_mover_peek(&self->mover, hole);

  self->pointed = hole;
  if (now == before || !dal_table_is_open(self))
    return;

  const DalStep step = now ? *now : (DalStep){0};
  dal_table_refresh(self);
  g_signal_emit_by_name(self, "step-pointed", now ? &step : NULL);
}

static void on_pointed(DalBoard *board, guint hole, DalTable *self)
{
  point_at(self, hole);
}

static void on_drag_begun(DalBoard *board, guint from, DalTable *self)
{
  if (from == DAL_NO_HOLE || !make_ready(self))
    return;
  const DalTouch touch = dal_mover_drop(&self->mover, from, from);
  if (touch.type == DAL_TOUCH_SELECTED)
    report(self, &touch);
  else
    dal_table_select(self, DAL_NO_HOLE);
}

static void on_drag_moved(DalBoard *board, guint from, guint over, DalTable *self)
{
  point_at(self, self->mover.selected == from ? over : DAL_NO_HOLE);
}

static void on_drag_ended(DalBoard *board, guint from, guint to, DalTable *self)
{
  point_at(self, DAL_NO_HOLE);
  if (from == DAL_NO_HOLE || !dal_table_is_open(self))
    return;
  const DalTouch touch = dal_mover_drop(&self->mover, from, to);
  report(self, &touch);
}

static void on_dice_clicked(DalDiceView *dice, DalTable *self)
{
  if (dal_table_is_open(self) && self->position.phase == DAL_PHASE_THROW)
    g_signal_emit_by_name(self, "throw-requested");
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  DalTable *self = DAL_TABLE(widget);

  if (self->mover.selected == DAL_NO_HOLE)
    return FALSE;
  dal_table_select(self, DAL_NO_HOLE);
  g_signal_emit_by_name(self, "selected", (guint)DAL_NO_HOLE);
  return TRUE;
}

/* Goes to the next of the holes that are worth going to: landings, or else pieces that can move. */
static gboolean on_next(GtkWidget *widget, GVariant *arguments, gpointer data)
{
  DalTable *self = DAL_TABLE(widget);
  const DalScene *scene = dal_board_get_scene(self->board);
  const DalHoleSet holes =
      scene->marks[self->mover.selected == DAL_NO_HOLE ? DAL_MARK_MOVABLE : DAL_MARK_LANDING];
  guint current = 0;

  for (guint hole = 0; dal_board_get_hole(self->board, hole); hole++)
    if (gtk_widget_is_focus(dal_board_get_hole(self->board, hole)))
      current = hole + 1;
  for (guint i = 0; i < DAL_MAX_HOLES; i++) {
    const DalHole hole = (current + i) % DAL_MAX_HOLES;
    if (holes & dal_hole_set(hole)) {
      dal_board_set_cursor_hole(self->board, hole);
      return gtk_widget_grab_focus(dal_board_get_hole(self->board, hole));
    }
  }
  return FALSE;
}

static void add_key(GtkEventController *keys, guint key, GtkShortcutFunc function)
{
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(key, 0),
                       gtk_callback_action_new(function, NULL, NULL)));
}

void dal_table_input_init(DalTable *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  add_key(keys, GDK_KEY_Escape, on_escape);
  add_key(keys, GDK_KEY_n, on_next);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  g_signal_connect(self->board, "hole-activated", G_CALLBACK(on_activated), self);
  g_signal_connect(self->board, "hole-pointed", G_CALLBACK(on_pointed), self);
  g_signal_connect(self->board, "drag-begun", G_CALLBACK(on_drag_begun), self);
  g_signal_connect(self->board, "drag-moved", G_CALLBACK(on_drag_moved), self);
  g_signal_connect(self->board, "drag-ended", G_CALLBACK(on_drag_ended), self);
  g_signal_connect(self->dice, "clicked", G_CALLBACK(on_dice_clicked), self);
}
