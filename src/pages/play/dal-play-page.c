#include "pages/play/dal-play-page-private.h"

#include "analysis/dal-review.h"
#include "model/dal-play-archive.h"
#include "model/dal-play-words.h"
#include "model/dal-rule-library.h"
#include "pages/dal-place.h"
#include "pages/dal-shell.h"
#include "pages/play/dal-play-question.h"
#include "paint/dal-art.h"
#include "widgets/dal-wrap-box.h"

#include <glib/gi18n.h>

static void dal_play_page_place_init(DalPlaceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(DalPlayPage, dal_play_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(DAL_TYPE_PLACE, dal_play_page_place_init))

DalPlay *dal_play_page_get_play(DalPlayPage *self)
{
  return self->play;
}

gboolean dal_play_page_is_showing(DalPlayPage *self, const char *view)
{
  return g_strcmp0(gtk_stack_get_visible_child_name(self->views), view) == 0;
}

static void focus_board(gpointer data)
{
  DalPlayPage *self = data;
  self->focus_source = 0;
  if (gtk_widget_get_mapped(GTK_WIDGET(self->table)))
    dal_play_table_focus(self->table);
}

/* Later, since the click that brought the page up has yet to take the focus. */
static void focus_board_soon(DalPlayPage *self)
{
  if (!self->focus_source)
    self->focus_source = g_idle_add_once(focus_board, self);
}

static void show_view(DalPlayPage *self, const char *view)
{
  gtk_stack_set_visible_child_name(self->views, view);
  if (self->review && !g_str_equal(view, "review"))
    dal_review_view_set_record(self->review, NULL);
  dal_play_page_update_actions(self);
}

void dal_play_page_show_board(DalPlayPage *self)
{
  dal_play_games_rewind(self->games);
  show_view(self, "game");
  focus_board_soon(self);
}

void dal_play_page_show_games(DalPlayPage *self)
{
  dal_play_games_refresh(self->games);
  show_view(self, "games");
}

void dal_play_page_load(DalPlayPage *self, DalRecord *record)
{
  dal_play_load(self->play, record);
  dal_play_page_show_board(self);
}

static void load_offered(GtkWidget *widget)
{
  DalPlayPage *self = DAL_PLAY_PAGE(widget);
  if (self->offered)
    dal_play_page_load(self, g_steal_pointer(&self->offered));
}

void dal_play_page_offer(DalPlayPage *self, DalRecord *record)
{
  dal_record_free(self->offered);
  self->offered = record;
  if (!dal_play_is_in_progress(self->play)) {
    load_offered(GTK_WIDGET(self));
    return;
  }
  dal_play_ask(GTK_WIDGET(self), _("Replace the game in progress?"),
               _("The game on the board is not finished, and will be lost."), _("_Keep my game"),
               C_("game", "_Replace"), load_offered);
}

static void on_retry(DalPlayPage *self, guint index)
{
  DalRecord *record = dal_record_copy(dal_review_view_get_record(self->review));
  const DalRecordTurn turn = *dal_record_turn(record, index);

  /* To try the computer's turn is to take its seat. */
  if (record->seats[turn.before.side].computer) {
    const DalSeat light = record->seats[DAL_SIDE_LIGHT];
    record->seats[DAL_SIDE_LIGHT] = record->seats[DAL_SIDE_DARK];
    record->seats[DAL_SIDE_DARK] = light;
  }
  dal_record_truncate(record, index);
  dal_record_throw(record, turn.throw, NULL);
  dal_play_page_offer(self, record);
}

static void on_review_closed(DalPlayPage *self)
{
  if (self->reviewed_id)
    dal_play_page_show_games(self);
  else
    dal_play_page_show_board(self);
}

void dal_play_page_show_review(DalPlayPage *self, const DalRecord *record, const char *id)
{
  if (!self->review) {
    self->review = DAL_REVIEW_VIEW(dal_review_view_new());
    g_signal_connect_swapped(self->review, "retry", G_CALLBACK(on_retry), self);
    g_signal_connect_swapped(self->review, "close", G_CALLBACK(on_review_closed), self);
    adw_bin_set_child(self->review_bin, GTK_WIDGET(self->review));
  }
  g_free(self->reviewed_id);
  self->reviewed_id = g_strdup(id);
  dal_review_view_set_record(self->review, record);
  show_view(self, "review");
}

gboolean dal_play_page_show_finished(DalPlayPage *self, const char *id, GError **error)
{
  g_autoptr(DalRecord) record = dal_play_archive_load(id, error);
  if (!record)
    return FALSE;
  if (dal_review_is_possible(&record->rules))
    dal_play_page_show_review(self, record, id);
  else
    dal_play_page_offer(self, g_steal_pointer(&record));
  return TRUE;
}

static void on_game_chosen(DalPlayPage *self, const char *id)
{
  g_autoptr(GError) error = NULL;
  if (!dal_play_page_show_finished(self, id, &error))
    dal_shell_alert(GTK_WIDGET(self), _("That could not be opened"), error->message);
}

static void show_rules(DalPlayPage *self)
{
  const DalRules *rules = &dal_play_get_record(self->play)->rules;
  g_autofree char *label = dal_play_name_rules(rules);
  g_autofree char *basis = dal_rule_library_describe(rules);
  /* Translators: %u is the number of ways that the dice can fall: 16 or 64. */
  g_autofree char *danger = g_strdup_printf(_("How many of the %u throws can capture each piece"),
                                            dal_dice_count_outcomes(&rules->game->dice));

  gtk_label_set_text(self->game_label, _(rules->game->label));
  gtk_label_set_text(self->rules_label, label);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->rules_label), basis);
  gtk_widget_set_visible(GTK_WIDGET(self->rules_label), !g_str_equal(label, _(rules->game->label)));
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->danger_row), danger);
  /* Nothing is captured in a race. */
  gtk_widget_set_visible(self->danger_row, !rules->game->off_board);
  gtk_widget_set_visible(self->numbers_row, !dal_art_get(rules)->always_labelled);
  gtk_widget_set_visible(self->tutor_row, dal_play_coach_can_rate(self->coach));
  gtk_widget_set_visible(self->chance_row, dal_play_coach_can_rate(self->coach));
}

static gboolean is_usable(GtkWidget *widget)
{
  return gtk_widget_is_visible(widget) && gtk_widget_is_sensitive(widget);
}

/* What stands round the board follows it, so that nothing gives a throw away while it rolls. */
static void refresh(DalPlayPage *self)
{
  const DalRecord *record = dal_play_get_record(self->play);
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
  const gboolean in_prompt = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->prompt));

  dal_play_page_update_actions(self);
  dal_play_page_make_room_for_advice(self);
  if (!dal_play_table_is_behind(self->table)) {
    dal_play_seat_show(self->light_seat, self->play, DAL_SIDE_LIGHT);
    dal_play_seat_show(self->dark_seat, self->play, DAL_SIDE_DARK);
    dal_play_chance_bar_show(self->chance_bar, record, dal_play_coach_get_chance(self->coach));
    dal_play_moves_show(self->moves, record);
    dal_play_tally_show(self->tally, record);
    dal_play_prompt_show(self->prompt, self->play, self->coach);

    g_autofree char *advice = self->coach_waits ? dal_play_coach_describe(self->coach) : NULL;
    self->coach_waits = FALSE;
    if (advice)
      dal_play_prompt_say(self->prompt, DAL_TONE_ACCENT, advice);
  }
  if (in_prompt && !is_usable(focus))
    dal_play_table_focus(self->table);
}

static void on_coach_spoke(DalPlayPage *self)
{
  self->coach_waits = TRUE;
}

static void keep_game(DalPlayPage *self)
{
  g_autoptr(DalRecord) undone = dal_play_copy_undone(self->play);

  dal_play_archive_keep_current(dal_play_get_record(self->play));
  dal_play_archive_keep_undone(undone);
}

static void on_acted(DalPlayPage *self)
{
  const DalRecord *record = dal_play_get_record(self->play);

  if (dal_play_get_stage(self->play) == DAL_STAGE_OVER)
    dal_play_archive_add(record);
  keep_game(self);
}

static void on_jumped(DalPlayPage *self, DalJump jump)
{
  if (jump == DAL_JUMP_ENDED)
    dal_play_archive_add(dal_play_get_record(self->play));
  keep_game(self);
  if (jump == DAL_JUMP_LOADED)
    show_rules(self);
}

static DalRecord *load_first_game(void)
{
  DalRecord *record = dal_play_archive_load_current();
  if (record)
    return record;
  const DalPlaySetup setup = dal_play_setup_recall();
  return dal_play_setup_create(&setup, dal_play_draw_seed());
}

static gboolean place_open(DalPlace *place, const DalLink *link, GError **error)
{
  return dal_play_page_open_link(DAL_PLAY_PAGE(place), link, error);
}

static char *place_get_link(DalPlace *place)
{
  return dal_play_page_make_link(DAL_PLAY_PAGE(place));
}

static gboolean place_get_position(DalPlace *place, DalRules *rules, DalPosition *position)
{
  DalPlayPage *self = DAL_PLAY_PAGE(place);
  const DalPosition *reviewed = self->review ? dal_review_view_get_position(self->review) : NULL;
  const DalRecord *record =
      reviewed ? dal_review_view_get_record(self->review) : dal_play_get_record(self->play);

  *rules = record->rules;
  *position = reviewed ? *reviewed : *dal_record_settled_position(record);
  return TRUE;
}

static GMenuModel *place_get_menu(DalPlace *place)
{
  return DAL_PLAY_PAGE(place)->menu;
}

static GActionGroup *place_get_actions(DalPlace *place)
{
  return G_ACTION_GROUP(DAL_PLAY_PAGE(place)->actions);
}

static void dal_play_page_place_init(DalPlaceInterface *iface)
{
  iface->open = place_open;
  iface->get_link = place_get_link;
  iface->get_position = place_get_position;
  iface->get_menu = place_get_menu;
  iface->get_actions = place_get_actions;
}

static void map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(dal_play_page_parent_class)->map(widget);
  focus_board_soon(DAL_PLAY_PAGE(widget));
}

static void dispose(GObject *object)
{
  DalPlayPage *self = DAL_PLAY_PAGE(object);

  if (self->play) {
    g_signal_handlers_disconnect_by_data(self->play, self);
    g_signal_handlers_disconnect_by_data(self->coach, self);
    g_signal_handlers_disconnect_by_data(self->table, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "play", NULL);
  }
  g_clear_handle_id(&self->focus_source, g_source_remove);
  g_clear_object(&self->actions);
  g_clear_object(&self->coach);
  g_clear_object(&self->play);
  g_clear_pointer(&self->offered, dal_record_free);
  g_clear_pointer(&self->reviewed_id, g_free);
  G_OBJECT_CLASS(dal_play_page_parent_class)->dispose(object);
}

static void dal_play_page_class_init(DalPlayPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  const GType parts[] = {DAL_TYPE_SPLIT,       DAL_TYPE_PLAY_SEAT,  DAL_TYPE_PLAY_CHANCE_BAR,
                         DAL_TYPE_PLAY_TABLE,  DAL_TYPE_PLAY_MOVES, DAL_TYPE_PLAY_TALLY,
                         DAL_TYPE_PLAY_PROMPT, DAL_TYPE_PLAY_GAMES, DAL_TYPE_WRAP_BOX};

  G_OBJECT_CLASS(class)->dispose = dispose;
  widget_class->map = map;
  for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
    g_type_ensure(parts[i]);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/play/dal-play-page.ui");
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, menu);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, views);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, split);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, light_seat);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, dark_seat);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, toolbar);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, pane_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, pane_button_label);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, chance_bar);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, table);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, prompt);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, pane);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, game_label);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, rules_label);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, new_button);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, tab_buttons);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, tabs);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, moves);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, tally);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, danger_row);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, numbers_row);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, tutor_row);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, chance_row);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, games);
  gtk_widget_class_bind_template_child(widget_class, DalPlayPage, review_bin);
  gtk_widget_class_bind_template_callback(widget_class, dal_play_page_update_pane);
}

static void dal_play_page_init(DalPlayPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  dal_play_page_add_tabs(self);
  self->play = dal_play_new(load_first_game());
  g_autoptr(DalRecord) undone = dal_play_archive_load_undone();
  if (undone)
    dal_play_restore_undone(self->play, undone);
  self->coach = dal_play_coach_new(self->play);
  dal_play_page_add_actions(self);

  g_signal_connect_swapped(self->games, "chosen", G_CALLBACK(on_game_chosen), self);
  g_signal_connect_object(self->table, "said", G_CALLBACK(dal_play_prompt_say), self->prompt,
                          G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->table, "shown", G_CALLBACK(refresh), self);
  dal_play_table_attach(self->table, self->play, self->coach);
  g_signal_connect_swapped(self->play, "acted", G_CALLBACK(on_acted), self);
  g_signal_connect_swapped(self->play, "jumped", G_CALLBACK(on_jumped), self);
  g_signal_connect_swapped(self->play, "changed", G_CALLBACK(refresh), self);
  g_signal_connect_swapped(self->coach, "spoke", G_CALLBACK(on_coach_spoke), self);
  g_signal_connect_swapped(self->coach, "changed", G_CALLBACK(refresh), self);
  g_signal_connect_object(gtk_widget_get_settings(GTK_WIDGET(self)), "notify::gtk-xft-dpi",
                          G_CALLBACK(dal_play_page_update_pane), self, G_CONNECT_SWAPPED);
  show_rules(self);
  dal_play_page_update_pane(self);
}
