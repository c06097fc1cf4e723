#include "dal-test-window.h"
#include "expert-helpers.h"

#include "analysis/dal-review.h"
#include "games/dal-record-file.h"
#include "pages/dal-place.h"
#include "pages/play/review/dal-review-view.h"
#include "widgets/dal-board.h"
#include "widgets/dal-chart-view.h"

typedef struct {
  GtkWindow *window;
  DalReviewView *view;
  DalRecord *record;
  int retried;
  guint closed;
} Fixture;

static void on_retry(Fixture *fixture, guint turn)
{
  fixture->retried = (int)turn;
}

static void on_close(Fixture *fixture)
{
  fixture->closed++;
}

static void set_up(Fixture *fixture, gconstpointer data)
{
  *fixture = (Fixture){GTK_WINDOW(gtk_window_new()), DAL_REVIEW_VIEW(dal_review_view_new()),
                       expert_play_game("modern", "beginner", "habits", 4), -1};
  dal_record_set_seat(fixture->record, DAL_SIDE_LIGHT, "<b>Ann & Bo", NULL);
  dal_record_set_seat(fixture->record, DAL_SIDE_DARK, NULL, "skilled");
  g_signal_connect_swapped(fixture->view, "retry", G_CALLBACK(on_retry), fixture);
  g_signal_connect_swapped(fixture->view, "close", G_CALLBACK(on_close), fixture);
  gtk_window_set_default_size(fixture->window, 1000, 700);
  gtk_window_set_child(fixture->window, GTK_WIDGET(fixture->view));
  gtk_window_present(fixture->window);
  dal_review_view_set_record(fixture->view, fixture->record);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
  g_object_add_weak_pointer(G_OBJECT(fixture->view), (gpointer *)&fixture->view);
  gtk_window_destroy(fixture->window);
  dal_test_wait_for(fixture->view == NULL);
  dal_record_free(fixture->record);
}

static void wait_until_shown(Fixture *fixture)
{
  dal_test_wait_for(dal_review_view_is_ready(fixture->view));
  dal_test_settle(fixture->window);
}

static void test_click_through(Fixture *fixture, gconstpointer data)
{
  wait_until_shown(fixture);
  DalChartView *chart = dal_test_find_type(fixture->view, DAL_TYPE_CHART_VIEW);
  int least_width;

  g_assert_nonnull(dal_test_find_text(fixture->view, "Chance of winning for <b>Ann & Bo (Light)"));
  g_assert_cmpuint(dal_chart_count_columns(dal_chart_view_get_chart(chart)), ==,
                   dal_record_count_turns(fixture->record) + 1);
  g_signal_emit_by_name(chart, "selected", 7);
  dal_test_click(fixture->view, "Next turn");
  dal_test_wait_for(dal_review_view_get_turn(fixture->view) == 8);
  g_assert_cmpint(dal_chart_view_get_selected(chart), ==, 8);
  g_assert_nonnull(dal_test_find_text(fixture->view, "Computer (Dark)"));
  g_assert_true(dal_position_equal(dal_review_view_get_position(fixture->view),
                                   &dal_record_turn(fixture->record, 7)->before));

  gtk_widget_measure(GTK_WIDGET(fixture->view), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL,
                     NULL, NULL);
  g_assert_cmpint(least_width, <=, 350);
  dal_test_click(fixture->view, "Back to the game");
  dal_test_wait_for(fixture->closed == 1);
}

static void test_mistake(Fixture *fixture, gconstpointer data)
{
  g_autoptr(DalReview) review = dal_review_new(fixture->record, NULL, NULL);
  guint worst;

  g_assert_cmpuint(dal_review_list_mistakes(review, DAL_SIDE_LIGHT, &worst, 1), ==, 1);
  wait_until_shown(fixture);
  gtk_widget_activate(dal_test_find_type(fixture->view, ADW_TYPE_ACTION_ROW));
  dal_test_wait_for(dal_review_view_get_turn(fixture->view) == worst + 1);
  dal_test_settle(fixture->window);

  DalBoard *board = dal_test_find_type(fixture->view, DAL_TYPE_BOARD);
  g_assert_cmpint(dal_board_get_scene(board)->paths[0].style, ==, DAL_PATH_STEP);
  gtk_check_button_set_active(dal_test_find_name(fixture->view, "show_best"), TRUE);
  g_assert_cmpint(dal_board_get_scene(board)->paths[0].style, ==, DAL_PATH_HINT);

  gtk_widget_activate(dal_test_find_name(fixture->view, "retry"));
  dal_test_wait_for(fixture->retried >= 0);
  g_assert_cmpint(fixture->retried, ==, worst);
}

static void test_late_result_is_dropped(Fixture *fixture, gconstpointer data)
{
  dal_record_truncate(fixture->record, 3);
  dal_review_view_set_record(fixture->view, fixture->record);
  dal_review_view_set_turn(fixture->view, 1000);
  wait_until_shown(fixture);
  g_assert_nonnull(dal_test_find_text(fixture->view, "Turn 3 of 3"));

  /* The window closes on this one while it is at work. */
  g_autoptr(DalRecord) long_game = expert_play_game("open", "random", "random", 1);
  dal_review_view_set_record(fixture->view, long_game);
  g_assert_false(dal_review_view_is_ready(fixture->view));
}

static void test_nothing_to_review(Fixture *fixture, gconstpointer data)
{
  g_autoptr(DalRecord) hounds = expert_play_game("hounds,quick=yes", "random", "random", 1);

  dal_record_truncate(fixture->record, 0);
  dal_review_view_set_record(fixture->view, fixture->record);
  wait_until_shown(fixture);
  g_assert_nonnull(
      dal_test_find_text(fixture->view, "The coach found no real mistake in your play."));

  dal_review_view_set_record(fixture->view, hounds);
  dal_test_settle(fixture->window);
  g_assert_nonnull(dal_test_find_text(fixture->view, "No review"));
  dal_review_view_set_record(fixture->view, NULL);
  g_assert_null(dal_review_view_get_position(fixture->view));
}

static void test_lesson_opens(void)
{
  g_autoptr(DalRecord) record = expert_play_game("modern", "beginner", "habits", 4);
  g_autoptr(DalReview) review = dal_review_new(record, NULL, NULL);
  g_autofree char *path = expert_scratch_path();
  g_autofree char *link = dal_link_build("play", "file", path, "view", "review", NULL);
  guint worst;

  g_assert_true(dal_record_save(record, path, NULL));
  g_assert_cmpuint(dal_review_list_mistakes(review, DAL_SIDE_NONE, &worst, 1), ==, 1);
  DalWindow *window = dal_test_window_open(link, 1200, 760);
  dal_test_wait_for(dal_test_find_text(window, "Biggest mistakes"));

  g_autofree char *button = g_strdup_printf("Open the lesson for turn %u", worst + 1);
  dal_test_click(window, button);
  dal_test_wait_for(!dal_test_find_type(window, DAL_TYPE_REVIEW_VIEW));
  DalPlace *place = dal_test_find_type(window, DAL_TYPE_PLACE);
  g_autofree char *shown = DAL_PLACE_GET_IFACE(place)->get_link(place);
  g_autoptr(DalLink) opened = dal_link_parse(shown, NULL);
  g_assert_cmpstr(dal_link_get(opened, "lesson"), ==, review->turns[worst].verdict.lesson);
  dal_test_window_close(window);
  expert_scratch_remove(path);
}

int main(int argc, char **argv)
{
  dal_test_window_init(&argc, &argv);
  g_test_add("/review-view/click-through", Fixture, NULL, set_up, test_click_through, tear_down);
  g_test_add("/review-view/mistake", Fixture, NULL, set_up, test_mistake, tear_down);
  g_test_add("/review-view/late-result", Fixture, NULL, set_up, test_late_result_is_dropped,
             tear_down);
  g_test_add("/review-view/nothing", Fixture, NULL, set_up, test_nothing_to_review, tear_down);
  g_test_add_func("/review-view/lesson", test_lesson_opens);
  return g_test_run();
}
