/* The links that lead into the Play page; docs/play.md lists them. */
#include "pages/play/dal-play-page-private.h"

#include "core/dal-error.h"
#include "games/dal-record-file.h"

#include <glib/gi18n.h>

static gboolean open_file(DalPlayPage *self, const char *path, GError **error)
{
  DalRecord *record = dal_record_load(path, error);
  if (!record) {
    g_autofree char *name = g_filename_display_basename(path);
    g_prefix_error(error, "%s\n", name);
    return FALSE;
  }
  dal_play_page_offer(self, record);
  return TRUE;
}

static gboolean read_number(const DalLink *link, const char *key, guint64 max, guint64 *value,
                            GError **error)
{
  const char *text = dal_link_get(link, key);
  if (!text || g_ascii_string_to_unsigned(text, 10, 0, max, value, NULL))
    return TRUE;
  g_autofree char *shown = dal_excerpt(text);
  /* Translators: a keyword, and what the user typed. */
  return dal_fail(error, _("In this link, “%s” must be a whole number, not “%s”."), key, shown);
}

static gboolean read_setup(const DalLink *link, DalPlaySetup *setup, GError **error)
{
  const char *opponent = dal_link_get(link, "opponent");
  DalRules rules;
  DalPosition position;

  *setup = dal_play_setup_recall();
  if (dal_link_get(link, "rules") || dal_link_get(link, "position")) {
    if (!dal_link_get_position(link, &rules, &position, error))
      return FALSE;
    if (position.phase == DAL_PHASE_OVER)
      return dal_fail(error, _("Nothing is left to play in that position: the game is over."));
    dal_play_setup_set_rules(setup, &rules, &position);
  }
  /* Whoever asks to play from a position wants to be the one who throws next. */
  if (dal_link_get(link, "position"))
    setup->side = setup->first = setup->position.side;
  if (!opponent)
    return TRUE;
  setup->opponent = NULL;
  if (g_str_equal(opponent, "person"))
    return TRUE;
  setup->opponent = dal_player_find(setup->rules.game, opponent, error);
  return setup->opponent != NULL;
}

static gboolean open_game(DalPlayPage *self, const DalLink *link, GError **error)
{
  DalPlaySetup setup;
  guint64 seed = dal_play_draw_seed();

  if (!read_setup(link, &setup, error) || !read_number(link, "seed", G_MAXUINT64, &seed, error))
    return FALSE;
  if (g_strcmp0(dal_link_get(link, "view"), "new") == 0)
    dal_play_page_ask_for_setup(self, &setup);
  else
    dal_play_page_offer(self, dal_play_setup_create(&setup, seed));
  return TRUE;
}

static gboolean open_review(DalPlayPage *self, const DalLink *link, GError **error)
{
  const char *id = dal_link_get(link, "game");
  guint64 turn = 0;

  if (!read_number(link, "turn", G_MAXINT, &turn, error))
    return FALSE;
  if (!id)
    dal_play_page_show_review(self, dal_play_get_record(self->play), NULL);
  else if (!dal_play_page_show_finished(self, id, NULL))
    return dal_fail(error, _("That game is not among the finished games."));
  if (dal_link_get(link, "turn") && dal_play_page_is_showing(self, "review"))
    dal_review_view_set_turn(self->review, turn);
  return TRUE;
}

static gboolean open_view(DalPlayPage *self, const DalLink *link, GError **error)
{
  const char *view = dal_link_get(link, "view");

  if (!view || g_str_equal(view, "new"))
    return TRUE;
  if (g_str_equal(view, "review"))
    return open_review(self, link, error);
  if (g_str_equal(view, "games")) {
    dal_play_page_show_games(self);
    return TRUE;
  }
  if (!gtk_stack_get_child_by_name(self->tabs, view)) {
    g_autofree char *shown = dal_excerpt(view);
    /* Translators: the first %s is what the user typed, the second a list of keywords. */
    return dal_fail(error, _("Play has no view “%s”. Its views are: %s."), shown,
                    "moves, dice, aids, new, games, review");
  }
  dal_play_page_show_tab(self, view);
  dal_play_page_show_board(self);
  return TRUE;
}

gboolean dal_play_page_open_link(DalPlayPage *self, const DalLink *link, GError **error)
{
  const char *path = dal_link_get(link, "file");
  const gboolean starts = dal_link_get(link, "rules") || dal_link_get(link, "position") ||
                          dal_link_get(link, "opponent") || dal_link_get(link, "seed") ||
                          g_strcmp0(dal_link_get(link, "view"), "new") == 0;

  if (path ? !open_file(self, path, error) : starts && !open_game(self, link, error))
    return FALSE;
  return open_view(self, link, error);
}

char *dal_play_page_make_link(DalPlayPage *self)
{
  if (dal_play_page_is_showing(self, "games"))
    return dal_link_build("play", "view", "games", NULL);
  if (dal_play_page_is_showing(self, "review")) {
    g_autofree char *turn = g_strdup_printf("%u", dal_review_view_get_turn(self->review));
    return dal_link_build("play", "view", "review", "game", self->reviewed_id, "turn", turn, NULL);
  }
  const char *tab = gtk_stack_get_visible_child_name(self->tabs);
  const gboolean shown = gtk_widget_get_visible(self->pane) && !g_str_equal(tab, "moves");
  return dal_link_build("play", "view", shown ? tab : NULL, NULL);
}
