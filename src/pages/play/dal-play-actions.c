/* What the buttons, menus and keys of the Play page do. */
#include "pages/play/dal-play-page-private.h"

#include "analysis/dal-review.h"
#include "games/dal-record-file.h"
#include "model/dal-play-words.h"
#include "model/dal-store.h"
#include "pages/dal-shell.h"
#include "pages/play/dal-play-new-dialog.h"
#include "pages/play/dal-play-question.h"
#include "widgets/dal-files.h"

#include <glib/gi18n.h>

#define SUFFIX (&DAL_RECORD_EXTENSION[1])

static const DalRecord *get_record(DalPlayPage *self)
{
  return dal_play_get_record(self->play);
}

static void on_setup_chosen(DalPlayPage *self, const DalPlaySetup *setup)
{
  dal_play_setup_remember(setup);
  dal_play_page_load(self, dal_play_setup_create(setup, dal_play_draw_seed()));
}

void dal_play_page_ask_for_setup(DalPlayPage *self, const DalPlaySetup *setup)
{
  GtkWindow *parent = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
  GtkWindow *dialog = dal_play_new_dialog_new(parent, setup, dal_play_is_in_progress(self->play));

  g_signal_connect_object(dialog, "start", G_CALLBACK(on_setup_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present(dialog);
}

static void new_game(DalPlayPage *self)
{
  DalPlaySetup setup = dal_play_setup_recall();
  dal_play_setup_set_rules(&setup, &get_record(self)->rules, NULL);
  dal_play_page_ask_for_setup(self, &setup);
}

static void play_again(DalPlayPage *self)
{
  DalPlaySetup setup = dal_play_setup_from_record(get_record(self));
  if (dal_play_setup_recall().first == DAL_SIDE_NONE)
    setup.first = DAL_SIDE_NONE;
  dal_play_page_load(self, dal_play_setup_create(&setup, dal_play_draw_seed()));
}

static void on_file_chosen(GtkWidget *page, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name(file);
  const char *path = g_file_peek_path(file);
  g_autofree char *link = dal_link_build("play", "file", path ? path : name, NULL);
  dal_shell_open(page, link);
}

static void open_game(DalPlayPage *self)
{
  dal_files_open(GTK_WIDGET(self), _("Open a game"), _("Saved games"), SUFFIX, on_file_chosen);
}

static void save_game(DalPlayPage *self)
{
  const DalRecord *record = dal_play_page_is_showing(self, "review")
                                ? dal_review_view_get_record(self->review)
                                : get_record(self);
  char *text = dal_record_format(record);
  g_autoptr(GBytes) contents = g_bytes_new_take(text, strlen(text));
  g_autofree char *name = g_strjoin(" ", _(record->rules.game->label), record->date, NULL);

  dal_files_save(GTK_WIDGET(self), _("Save the game"), name, SUFFIX, contents);
}

static void open_odds(DalPlayPage *self)
{
  const DalRecord *record = get_record(self);
  g_autofree char *link =
      dal_link_build_position("odds", &record->rules, dal_record_settled_position(record));
  dal_shell_open(GTK_WIDGET(self), link);
}

static void open_rules(DalPlayPage *self)
{
  g_autofree char *rules = dal_rules_format(&get_record(self)->rules);
  g_autofree char *link = dal_link_build("variants", "sheet", rules, NULL);
  dal_shell_open(GTK_WIDGET(self), link);
}

static void light_resigns(GtkWidget *page)
{
  dal_play_resign(DAL_PLAY_PAGE(page)->play, DAL_SIDE_LIGHT);
}

static void dark_resigns(GtkWidget *page)
{
  dal_play_resign(DAL_PLAY_PAGE(page)->play, DAL_SIDE_DARK);
}

static void resign(DalPlayPage *self)
{
  const DalSide loser = dal_play_get_speaker(self->play);
  g_autofree char *winner = dal_play_name_seat(get_record(self), dal_side_other(loser));
  g_autofree char *body = dal_play_find_viewer(get_record(self)) == loser
                              ? g_strdup(_("The computer will win this game."))
                              /* Translators: %s is a player's name or a side. */
                              : g_strdup_printf(_("%s will win this game."), winner);

  dal_play_ask(GTK_WIDGET(self), _("Resign?"), body, _("_Play on"), _("_Resign"),
               loser == DAL_SIDE_LIGHT ? light_resigns : dark_resigns);
}

static void agree_draw(GtkWidget *page)
{
  dal_play_offer_draw(DAL_PLAY_PAGE(page)->play);
}

static void offer_draw(DalPlayPage *self)
{
  if (dal_play_find_viewer(get_record(self)) != DAL_SIDE_NONE) {
    if (!dal_play_offer_draw(self->play))
      dal_play_prompt_say(self->prompt, DAL_TONE_PLAIN,
                          _("The computer declines the draw, since it is not clearly behind."));
    return;
  }
  g_autofree char *name = dal_play_name_seat(get_record(self), dal_play_get_speaker(self->play));
  /* Translators: %s is a player's name or a side. */
  g_autofree char *body = g_strdup_printf(_("%s offered to end the game with no winner."), name);
  GtkWindow *dialog = dal_play_ask(GTK_WIDGET(self), _("Accept a draw?"), body, _("_Decline"),
                                   _("_Accept"), agree_draw);
  adw_message_dialog_set_response_appearance(ADW_MESSAGE_DIALOG(dialog), "yes",
                                             ADW_RESPONSE_SUGGESTED);
}

static void throw_dice(DalPlayPage *self)
{
  dal_play_table_focus(self->table);
  dal_play_table_throw(self->table);
}

static void undo(DalPlayPage *self)
{
  dal_play_undo(self->play);
}

static void redo(DalPlayPage *self)
{
  dal_play_redo(self->play);
}

static void hint(DalPlayPage *self)
{
  dal_play_coach_ask(self->coach);
}

static void take_back(DalPlayPage *self)
{
  dal_play_take_back(self->play);
}

static void play_on(DalPlayPage *self)
{
  g_autofree char *situation = dal_play_describe_situation(self->play);
  dal_play_prompt_say(self->prompt, DAL_TONE_PLAIN, situation);
  dal_play_coach_play_on(self->coach);
}

static void review(DalPlayPage *self)
{
  dal_play_page_show_review(self, get_record(self), NULL);
}

/* For someone who listens to the game and has lost the thread. */
static void repeat(DalPlayPage *self)
{
  g_autofree char *situation = dal_play_describe_situation(self->play);
  g_autofree char *stage = dal_play_describe_stage(self->play);
  g_autofree char *text = g_strdup_printf("%s %s", situation, stage);
  dal_play_prompt_say(self->prompt, DAL_TONE_PLAIN, text);
}

static const struct {
  const char *name;
  void (*run)(DalPlayPage *self);
  const char *keys;
  gboolean uses_files;
} commands[] = {
    {"new", new_game, "<Control>n"},
    {"open", open_game, "<Control>o", TRUE},
    {"save", save_game, "<Control>s", TRUE},
    {"games", dal_play_page_show_games},
    {"board", dal_play_page_show_board},
    {"odds", open_odds},
    {"rules", open_rules},
    {"draw", offer_draw},
    {"resign", resign},
    {"throw", throw_dice, "space|Return|KP_Enter|t"},
    {"undo", undo, "<Control>z"},
    {"redo", redo, "<Control><Shift>z|<Control>y"},
    {"hint", hint, "h"},
    {"repeat", repeat, "s"},
    {"take-back", take_back},
    {"play-on", play_on},
    {"review", review},
    {"again", play_again},
};

static void on_activate(GAction *action, GVariant *parameter, DalPlayPage *self)
{
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(commands[i].name, g_action_get_name(action)))
      commands[i].run(self);
}

static void add_keys(GtkEventController *shortcuts, const char *name, const char *keys)
{
  if (!keys)
    return;
  g_autofree char *action = g_strconcat("play.", name, NULL);
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(shortcuts),
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action)));
}

/* The action, the setting and the property share a name. */
static void add_switch(DalPlayPage *self, gpointer owner, const char *name, gboolean at_first)
{
  g_autoptr(GPropertyAction) action = g_property_action_new(name, owner, name);
  dal_store_bind_boolean(dal_settings(), "play", name, at_first, owner, name);
  g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
}

void dal_play_page_add_actions(DalPlayPage *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new();

  self->actions = g_simple_action_group_new();
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (commands[i].uses_files && dal_shell_is_kiosk())
      continue;
    g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(on_activate), self, G_CONNECT_DEFAULT);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    add_keys(shortcuts, commands[i].name, commands[i].keys);
  }
  add_switch(self, self->table, "show-danger", FALSE);
  add_switch(self, self->table, "show-route", FALSE);
  add_switch(self, self->table, "show-numbers", TRUE);
  add_switch(self, self->table, "fast", FALSE);
  add_switch(self, self->coach, "tutor", FALSE);
  add_switch(self, self->coach, "show-chance", FALSE);
  add_switch(self, self->play, "auto-throw", FALSE);
  add_keys(shortcuts, "show-danger", "d");
  add_keys(shortcuts, "show-route", "r");

  gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(shortcuts), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "play", G_ACTION_GROUP(self->actions));
}

static void enable(DalPlayPage *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)), enabled);
}

void dal_play_page_update_actions(DalPlayPage *self)
{
  const gboolean here = dal_play_page_is_showing(self, "game");
  const gboolean caught_up = here && !dal_play_table_is_behind(self->table);
  const DalStage stage = dal_play_get_stage(self->play);
  const gboolean judged = dal_play_coach_get_verdict(self->coach) != NULL;

  enable(self, "throw", here && dal_play_table_can_throw(self->table));
  enable(self, "undo", here && dal_play_can_undo(self->play));
  enable(self, "redo", here && dal_play_can_redo(self->play));
  enable(self, "hint", caught_up && stage == DAL_STAGE_MOVE);
  enable(self, "repeat", caught_up);
  enable(self, "take-back", here && judged);
  enable(self, "play-on", here && judged);
  enable(self, "draw", here && dal_play_can_draw(self->play));
  enable(self, "resign", here && dal_play_get_speaker(self->play) != DAL_SIDE_NONE);
  enable(self, "odds", here && dal_record_position(get_record(self))->phase != DAL_PHASE_OVER);
  enable(self, "again", here && stage == DAL_STAGE_OVER);
  enable(self, "review",
         stage == DAL_STAGE_OVER && dal_review_is_possible(&get_record(self)->rules));
}
