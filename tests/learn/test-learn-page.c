/* The Learn place in the real window. */
#include "core/dal-notation.h"
#include "core/dal-paths.h"
#include "dal-test-window.h"
#include "pages/dal-shell.h"
#include "pages/learn/dal-learn-page.h"
#include "pages/learn/dal-learner-button.h"
#include "pages/learn/dal-task-view.h"
#include "widgets/dal-table.h"
#include "widgets/dal-throw-grid.h"

#include <glib/gstdio.h>

static DalWindow *window;

static void start(const char *link, int width)
{
  dal_test_reset_data();
  window = dal_test_window_open(link, width, 700);
}

static DalStudy *get_study(void)
{
  return dal_learn_page_get_study(dal_test_find_type(window, DAL_TYPE_LEARN_PAGE));
}

static const DalAttemptState *get_state(void)
{
  return dal_attempt_get_state(dal_study_get_attempt(get_study()));
}

static void hurry(void)
{
  DalTaskView *view = dal_test_find_type(window, DAL_TYPE_TASK_VIEW);
  if (view)
    dal_task_view_finish(view);
}

static void click(const char *label)
{
  dal_test_click(window, label);
  hurry();
}

static void go(const char *link)
{
  dal_shell_open(GTK_WIDGET(window), link);
  dal_test_settle(window);
}

static void touch(DalHole hole)
{
  dal_board_activate_hole(dal_table_get_board(dal_test_find_type(window, DAL_TYPE_TABLE)), hole);
  hurry();
}

static void touch_named(const char *names)
{
  g_auto(GStrv) list = g_strsplit(names, " ", -1);

  for (guint i = 0; list[i]; i++) {
    DalHole hole;
    g_assert_true(dal_notation_parse_hole(&get_state()->task->rules, list[i], &hole, NULL));
    touch(hole);
  }
}

static void assert_text(const char *part)
{
  if (!dal_test_find_text(window, part))
    g_error("“%s” is not on the screen", part);
}

static void play_turn(const DalAttemptState *state)
{
  DalTurn turn;

  g_assert_cmpint(dal_run_search(&state->run, TRUE, &turn), ==, DAL_SEARCH_FOUND);
  if (state->run.position.phase == DAL_PHASE_THROW)
    click("Throw");
  for (guint i = 0; i < turn.n_steps; i++) {
    if (dal_table_get_selected(dal_test_find_type(window, DAL_TYPE_TABLE)) != turn.steps[i].from)
      touch(turn.steps[i].from);
    touch(turn.steps[i].to);
  }
}

/* Answers through the widgets alone. */
static void answer(void)
{
  const DalAttemptState *state = get_state();
  const DalTask *task = state->task;

  for (guint turns = 0; dal_task_is_played(task) && state->phase == DAL_ATTEMPT_OPEN; turns++) {
    g_assert_cmpuint(turns, <, DAL_MAX_SCRIPT);
    play_turn(state);
  }
  for (DalHoleSet holes = task->find.count ? dal_answer_find_holes(task) : 0; holes;)
    touch(dal_hole_set_pop(&holes));
  for (guint64 hits = task->kind == DAL_TASK_THROWS ? dal_answer_find_outcomes(task) : 0; hits;)
    gtk_widget_activate(dal_throw_grid_get_cell(dal_test_find_type(window, DAL_TYPE_THROW_GRID),
                                                dal_hole_set_pop(&hits)));
  if (task->kind == DAL_TASK_GUESS)
    gtk_range_set_value(dal_test_find_type(window, GTK_TYPE_SCALE), state->values[0]);
  if (task->kind == DAL_TASK_CHOOSE)
    click(dal_answer_count_risk(task, 0) < dal_answer_count_risk(task, 1) ? "Move A" : "Move B");
  if (state->phase == DAL_ATTEMPT_OPEN)
    click("Check");
  g_assert_cmpint(state->phase, ==, DAL_ATTEMPT_SOLVED);
}

static void test_lessons(gconstpointer width)
{
  static const char *const ids[] = {"board", "split-or-sum", "waking", "capturing", "four-ahead"};

  start("learn", GPOINTER_TO_INT(width));
  for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
    g_autofree char *link = g_strconcat("learn?lesson=", ids[i], NULL);
    go(link);
    while (dal_study_get_attempt(get_study())) {
      answer();
      g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, GPOINTER_TO_INT(width));
      g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 700);
      click("Continue");
    }
    assert_text("Every step at the first try!");
  }
  click("All lessons");
  assert_text("Stars: 28.");
  dal_test_window_close(window);
}

static void test_first_and_later_starts(void)
{
  start("learn", 1000);
  assert_text("The boat and the route");
  touch_named("a5");
  dal_test_window_close(window);

  window = dal_test_window_open("learn", 1000, 700);
  assert_text("step 2 of 6");
  click("All lessons");
  dal_test_window_close(window);

  window = dal_test_window_open("learn", 1000, 700);
  assert_text("Your next lesson");
  click("Continue");
  assert_text("step 2 of 6");
  dal_test_window_close(window);
}

static void test_wrong_move_is_shown(void)
{
  start("learn?lesson=sleepers-reach&step=6", 1000);
  touch_named("m3 m9");
  assert_text("The dice do not take that peg");
  g_assert_false(get_state()->stumbled);

  click("Start this step over");
  touch_named("m3 m5 a2 a1");
  assert_text("captures with 2 of 16 throws");
  const DalPosition *shown = dal_table_get_position(dal_test_find_type(window, DAL_TYPE_TABLE));
  g_assert_cmpuint(dal_game_count_pieces(&get_state()->task->rules, shown, DAL_SIDE_LIGHT), ==, 11);

  click("Try again");
  click("Hint");
  click("Show me");
  g_assert_cmpint(dal_progress_get_result(dal_study_get_lesson(get_study()), 5), ==,
                  DAL_RESULT_SOLVED);
  dal_test_window_close(window);
}

static void test_touching_the_peg_first_is_no_mistake(void)
{
  start("learn?lesson=both-dice", 1000);
  touch_named("m3");
  assert_text("That is where it stands now.");
  touch_named("m9");
  g_assert_cmpint(dal_progress_get_result(dal_study_get_lesson(get_study()), 0), ==,
                  DAL_RESULT_STAR);
  dal_test_window_close(window);
}

static graphene_rect_t find_bounds(gpointer widget)
{
  graphene_rect_t box;

  dal_test_settle(window);
  g_assert_true(gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &box));
  return box;
}

static void test_messages_leave_the_board_still(void)
{
  start("learn?lesson=board&step=5", 360);
  dal_test_settle(window);
  DalTaskView *view = dal_test_find_type(window, DAL_TYPE_TASK_VIEW);
  const graphene_rect_t before = find_bounds(view);

  touch_named("a2 m1");
  assert_text("That is not far enough.");
  g_assert_cmpfloat(find_bounds(view).size.height, ==, before.size.height);

  g_signal_emit_by_name(
      view, "news", DAL_TONE_BAD,
      "This message is long enough to need more than the two lines that are kept free for it, but not the whole pane.");
  g_assert_cmpfloat(find_bounds(view).size.height, ==, before.size.height);
  dal_test_window_close(window);
}

static void test_hints_explain_before_they_point(void)
{
  start("learn?lesson=board&step=2", 1000);
  DalBoard *board = dal_table_get_board(dal_test_find_type(window, DAL_TYPE_TABLE));

  click("Hint");
  assert_text("Follow the middle row");
  g_assert_cmpuint(dal_board_get_scene(board)->n_badges, ==, 0);
  click("Hint");
  const DalBadge *badge = &dal_board_get_scene(board)->badges[0];
  g_assert_cmpstr(badge->text, ==, "Here");
  g_assert_cmpuint(dal_hole_set(badge->hole), ==, dal_answer_find_holes(get_state()->task));
  dal_test_window_close(window);
}

static void test_end_leads_back_to_steps(void)
{
  start("learn?lesson=board&step=5", 1000);
  answer();
  click("Continue");
  click("Skip this step");
  assert_text("Step 5 · Solved at the first try");
  click("Step 6 · Not solved yet");
  g_assert_cmpuint(dal_study_get_step(get_study()), ==, 5);
  dal_test_window_close(window);
}

static void test_finding_the_way_on_the_map(void)
{
  start("learn?lesson=waking&step=3", 360);
  click("All lessons");

  GtkLabel *summary = dal_test_find_text(window, "they are reconstructions");
  g_assert_cmpfloat(find_bounds(summary).origin.y, >, 700);
  gtk_widget_activate_action(GTK_WIDGET(summary), "course.chapter", "s", "old-rules");
  g_assert_cmpfloat_with_epsilon(find_bounds(summary).origin.y, 150, 60);
  g_assert_cmpstr(gtk_widget_get_name(gtk_root_get_focus(GTK_ROOT(window))), ==, "no-jumping");

  click("Back to the lesson");
  assert_text("Step 3 of 5");
  dal_test_window_close(window);
}

static int measure_question(int width, int height)
{
  dal_test_reset_data();
  window = dal_test_window_open("learn", width, height);
  GtkLabel *label = dal_test_find_text(window, "Touch one of them");
  dal_test_settle(window);
  PangoContext *context = gtk_widget_get_pango_context(GTK_WIDGET(label));
  const int size = pango_font_description_get_size(pango_context_get_font_description(context));
  dal_test_window_close(window);
  return size;
}

static void test_large_window_has_larger_text(void)
{
  g_assert_cmpint(measure_question(1500, 950), >, measure_question(1500, 700));
}

/* What is still queued must not land in the next step, nor a second press throw again. */
static void test_leaving_in_mid_animation(void)
{
  start("learn?lesson=waking&step=4", 1000);
  DalTaskView *view = dal_test_find_type(window, DAL_TYPE_TASK_VIEW);
  gtk_widget_activate_action(GTK_WIDGET(view), "step.primary", NULL);
  gtk_widget_activate_action(GTK_WIDGET(view), "step.primary", NULL);
  g_assert_cmpuint(get_state()->run.n_throws, ==, 2);
  assert_text("you had no move. Dark cannot move, so the throw is lost. Your throw.");

  click("Start this step over");
  gtk_widget_activate_action(GTK_WIDGET(view), "step.primary", NULL);
  g_assert_true(dal_task_view_is_busy(view));
  gtk_widget_activate_action(GTK_WIDGET(view), "step.back", NULL);
  dal_test_settle(window);
  g_assert_true(
      dal_position_equal(dal_table_get_position(dal_test_find_type(window, DAL_TYPE_TABLE)),
                         &get_state()->run.position));
  go("learn?lesson=capture-when-you-can");
  dal_test_window_close(window);
}

static void test_guided_game_and_trainer(void)
{
  start("learn?lesson=guided-game", 1000);
  while (get_state()->phase != DAL_ATTEMPT_SOLVED) {
    dal_attempt_hint(dal_study_get_attempt(get_study()));
    hurry();
  }
  click("Continue");
  assert_text("Play a practice game");

  go("learn?view=trainer&seed=3");
  for (guint i = 0; i < 4; i++) {
    answer();
    click("Continue");
  }
  assert_text("Solved at the first try: 4");
  dal_test_window_close(window);
}

static void test_learners(void)
{
  start("learn", 1000);
  touch_named("a5");
  click("All lessons");
  assert_text("Stars: 1.");
  gtk_widget_activate_action(dal_test_find_type(window, DAL_TYPE_LEARNER_BUTTON), "learner.add",
                             NULL);
  dal_test_wait_for(dal_test_find_dialog());
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(dal_test_find_dialog());
  gtk_editable_set_text(GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog)), "<b>Bo & Co");
  dal_test_settle(dialog);
  dal_test_click(dialog, "Add");
  dal_test_wait_for(dal_test_find_text(window, "<b>Bo & Co"));
  assert_text("Stars: 0.");
  dal_test_window_close(window);
}

static void test_teachers_files(void)
{
  g_autofree char *path = dal_paths_user("mine.xml");
  g_autofree char *link = g_strconcat("learn?file=", path, NULL);

  start("learn", 1000);
  g_file_set_contents(path,
                      "<lesson id='mine'><title>&lt;i&gt;Mine</title><step id='a' kind='touch' "
                      "find='own'><say>&lt;b&gt;R &amp; D</say></step></lesson>",
                      -1, NULL);
  go(link);
  dal_test_wait_for(dal_test_find_text(window, "<b>R & D"));
  click("All lessons");
  assert_text("<i>Mine");

  g_file_set_contents(path, "<lesson id='mine'>\n<oops", -1, NULL);
  go(link);
  dal_test_wait_for(dal_test_find_dialog() && dal_test_find_text(dal_test_find_dialog(), "Line 2"));
  gtk_window_destroy(dal_test_find_dialog());
  dal_test_window_close(window);
}

static void test_unsolvable_lesson_in_the_folder(void)
{
  g_autofree char *folder = dal_paths_user("lessons");
  g_autofree char *path = g_build_filename(folder, "vain.xml", NULL);

  start("learn", 1000);
  g_mkdir_with_parents(folder, 0700);
  g_file_set_contents(path,
                      "<lesson id='vain'><title>In vain</title>\n<step id='a' dice='12' "
                      "goal='captured'><say>Capture.</say></step></lesson>",
                      -1, NULL);
  go("learn?view=map");
  dal_test_wait_for(dal_test_find_text(window, "Line 2: No move meets the goal."));
  g_assert_null(dal_test_find_text(window, "In vain"));

  go("learn?lesson=vain");
  dal_test_wait_for(dal_test_find_dialog() &&
                    dal_test_find_text(dal_test_find_dialog(), "Line 2: No move meets the goal."));
  g_assert_null(get_study());
  gtk_window_destroy(dal_test_find_dialog());
  g_unlink(path);
  dal_test_window_close(window);
}

static void test_kiosk(void)
{
  start("learn", 1000);
  touch_named("a5");
  click("Continue");
  dal_shell_set_kiosk(TRUE);
  go("learn?lesson=board");
  dal_shell_set_kiosk(FALSE);
  assert_text("step 1 of 6");
  g_assert_cmpuint(dal_progress_tally(dal_study_get_lesson(get_study())).solved, ==, 0);
  dal_test_window_close(window);
}

int main(int argc, char **argv)
{
  dal_test_window_init(&argc, &argv);
  g_test_add_data_func("/learn/lessons/wide", GINT_TO_POINTER(1200), test_lessons);
  g_test_add_data_func("/learn/lessons/narrow", GINT_TO_POINTER(360), test_lessons);
  g_test_add_func("/learn/first-and-later-starts", test_first_and_later_starts);
  g_test_add_func("/learn/wrong-move-is-shown", test_wrong_move_is_shown);
  g_test_add_func("/learn/leaving-in-mid-animation", test_leaving_in_mid_animation);
  g_test_add_func("/learn/guided-game-and-trainer", test_guided_game_and_trainer);
  g_test_add_func("/learn/learners", test_learners);
  g_test_add_func("/learn/teachers-files", test_teachers_files);
  g_test_add_func("/learn/unsolvable-lesson-in-the-folder", test_unsolvable_lesson_in_the_folder);
  g_test_add_func("/learn/touching-the-peg-first", test_touching_the_peg_first_is_no_mistake);
  g_test_add_func("/learn/messages-leave-the-board-still", test_messages_leave_the_board_still);
  g_test_add_func("/learn/hints-explain-before-they-point", test_hints_explain_before_they_point);
  g_test_add_func("/learn/end-leads-back-to-steps", test_end_leads_back_to_steps);
  g_test_add_func("/learn/finding-the-way-on-the-map", test_finding_the_way_on_the_map);
  g_test_add_func("/learn/large-window-has-larger-text", test_large_window_has_larger_text);
  g_test_add_func("/learn/kiosk", test_kiosk);
  return g_test_run();
}
