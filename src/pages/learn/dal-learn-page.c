#include "pages/learn/dal-learn-page.h"

#include "core/dal-error.h"
#include "model/dal-lesson-check.h"
#include "pages/dal-place.h"
#include "pages/dal-shell.h"
#include "pages/learn/dal-course-map.h"
#include "pages/learn/dal-lesson-end.h"
#include "pages/learn/dal-lesson-parts.h"
#include "pages/learn/dal-lesson-view.h"
#include "widgets/dal-files.h"

#include <glib/gi18n.h>

struct _DalLearnPage {
  AdwBin parent;
  GtkStack *stack;
  DalLessonView *view;
  DalLessonEnd *end; /* this and the map are built when they are first shown */
  DalCourseMap *map;
  GMenu *menu;
  GSimpleActionGroup *actions;

  DalCourse *course;
  DalStudy *study; /* NULL on the map */
  gboolean has_opened;
  GCancellable *check; /* of a teacher's lessons */
  DalLesson *wanted;   /* to be shown if it passes that check, or NULL */
  guint wanted_step;
};

static void place_init(DalPlaceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(DalLearnPage, dal_learn_page, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(DAL_TYPE_PLACE, place_init))

DalStudy *dal_learn_page_get_study(DalLearnPage *self)
{
  return self->study;
}

static void cancel_check(DalLearnPage *self)
{
  g_cancellable_cancel(self->check);
  g_clear_object(&self->check);
  g_clear_pointer(&self->wanted, dal_lesson_unref);
}

static void reload(DalLearnPage *self)
{
  cancel_check(self);
  dal_course_free(self->course);
  self->course = dal_course_load();
}

static gpointer add_view(DalLearnPage *self, GType type)
{
  GtkWidget *view = g_object_new(type, NULL);
  gtk_stack_add_child(self->stack, view);
  return view;
}

static void on_moved(DalLearnPage *self)
{
  const gboolean is_end = dal_study_get_attempt(self->study) == NULL;

  if (is_end && !self->end)
    self->end = add_view(self, DAL_TYPE_LESSON_END);
  gtk_stack_set_visible_child(self->stack, is_end ? GTK_WIDGET(self->end) : GTK_WIDGET(self->view));
  if (is_end)
    dal_lesson_end_show(self->end, self->course, dal_study_get_lesson(self->study));
}

/* Takes the study, which may be NULL. */
static void set_study(DalLearnPage *self, DalStudy *study, const char *chapter)
{
  cancel_check(self);
  if (self->study)
    g_signal_handlers_disconnect_by_data(self->study, self);
  g_clear_object(&self->study);
  self->study = study;
  dal_lesson_view_set_study(self->view, study, chapter);
  if (!study)
    return;
  g_signal_connect_object(study, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  on_moved(self);
}

static void start_lesson(DalLearnPage *self, DalLesson *lesson, guint step)
{
  set_study(self, dal_study_new(lesson, step),
            _(dal_course_find_chapter(self->course, lesson)->title));
}

static void present_map(DalLearnPage *self)
{
  set_study(self, NULL, NULL);
  dal_progress_set_place(NULL, 0);
  if (!self->map)
    self->map = add_view(self, DAL_TYPE_COURSE_MAP);
  gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->map));
  dal_course_map_show(self->map, self->course);
}

static void on_checked(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GPtrArray) broken = dal_lesson_check_finish(result);
  if (!broken)
    return;

  DalLearnPage *self = data;
  g_autoptr(DalLesson) wanted = g_steal_pointer(&self->wanted);
  if (!broken->len) {
    if (wanted)
      start_lesson(self, wanted, self->wanted_step);
    return;
  }
  if (wanted && gtk_widget_get_root(GTK_WIDGET(self)))
    dal_shell_alert(GTK_WIDGET(self), _("The lesson cannot be used"),
                    ((const DalBrokenLesson *)g_ptr_array_index(broken, 0))->message);
  while (broken->len)
    dal_course_reject(self->course, g_ptr_array_steal_index(broken, 0));
  present_map(self);
}

/* Checks one lesson of a teacher's and then shows it, or with NULL just checks them all. */
static void check_own_lessons(DalLearnPage *self, DalLesson *wanted, guint step)
{
  g_autoptr(GPtrArray) lessons = g_ptr_array_new();

  cancel_check(self);
  for (guint i = 0; i < self->course->lessons->len; i++) {
    DalLesson *lesson = g_ptr_array_index(self->course->lessons, i);
    if (wanted ? lesson == wanted : !lesson->translated)
      g_ptr_array_add(lessons, lesson);
  }
  if (!lessons->len)
    return;
  self->check = g_cancellable_new();
  self->wanted = wanted ? dal_lesson_ref(wanted) : NULL;
  self->wanted_step = step;
  dal_lesson_check_async(lessons, self->check, on_checked, self);
}

static void show_lesson(DalLearnPage *self, DalLesson *lesson, guint step)
{
  if (lesson->translated) {
    start_lesson(self, lesson, step);
    return;
  }
  if (!self->has_opened)
    present_map(self);
  check_own_lessons(self, lesson, step);
}

/* The folders are read anew, so that a teacher sees a file as soon as it is there. */
static void show_map(DalLearnPage *self)
{
  reload(self);
  present_map(self);
  check_own_lessons(self, NULL, 0);
}

static void resume(DalLearnPage *self)
{
  guint step = 0;
  DalLesson *lesson = dal_progress_is_fresh() ? dal_progress_find_offer(self->course)
                                              : dal_progress_get_place(self->course, &step);
  if (!lesson) {
    show_map(self);
    return;
  }
  /* One who left a step just after solving it goes on with the next. */
  const DalTally tally = dal_progress_tally(lesson);
  const gboolean goes_on = dal_progress_get_result(lesson, step) && tally.next == step + 1;
  show_lesson(self, lesson, step + goes_on);
}

static gboolean fail_link(GError **error, const char *key, const char *value)
{
  g_autofree char *shown = dal_excerpt(value);
  /* Translators: a part of a link, as in “lesson=nonsense”. */
  return dal_fail(error, _("The course has nothing for “%s=%s”."), key, shown);
}

static gboolean open_lesson(DalLearnPage *self, const char *id, const char *step, GError **error)
{
  if (!dal_course_find(self->course, id))
    reload(self);

  DalLesson *lesson = dal_course_find(self->course, id);
  guint64 number = 1;
  if (!lesson)
    return fail_link(error, "lesson", id);
  if (g_strcmp0(step, "end") == 0)
    number = lesson->tasks->len + 1;
  else if (step && !g_ascii_string_to_unsigned(step, 10, 1, lesson->tasks->len, &number, NULL))
    return fail_link(error, "step", step);

  /* This is how a kiosk greets its next visitor. */
  if (dal_shell_is_kiosk() && !step && lesson == g_ptr_array_index(self->course->lessons, 0)) {
    dal_progress_set_learner("");
    dal_progress_start_afresh();
  }
  show_lesson(self, lesson, number - 1);
  return TRUE;
}

static gboolean open_game(DalLearnPage *self, const char *game, GError **error)
{
  DalLesson *lesson = dal_progress_find_next(self->course, NULL, game);

  for (guint i = 0; i < self->course->chapters->len && !lesson; i++) {
    const DalChapter *chapter = g_ptr_array_index(self->course->chapters, i);
    if (g_strcmp0(chapter->game, game) == 0)
      lesson = g_ptr_array_index(chapter->lessons, 0);
  }
  if (!lesson)
    return fail_link(error, "game", game);
  show_lesson(self, lesson, dal_progress_tally(lesson).next);
  return TRUE;
}

static gboolean open_trainer(DalLearnPage *self, const DalLink *link, GError **error)
{
  const char *name = dal_link_get(link, "kind");
  const char *number = dal_link_get(link, "seed");
  guint64 seed = g_random_int();
  DalExercise kind = 0;

  while (kind < DAL_N_EXERCISES && g_strcmp0(dal_exercise_get_id(kind), name) != 0)
    kind++;
  if (name && kind == DAL_N_EXERCISES)
    return fail_link(error, "kind", name);
  if (number && !g_ascii_string_to_unsigned(number, 10, 0, G_MAXUINT32, &seed, NULL))
    return fail_link(error, "seed", number);
  set_study(self, dal_study_new_trainer(kind, seed), NULL);
  return TRUE;
}

static void import(GTask *job, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  char *id = dal_course_import(path, &error);

  if (id)
    g_task_return_pointer(job, id, g_free);
  else
    g_task_return_error(job, error);
}

static void on_imported(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *page = data;
  g_autoptr(DalLearnPage) self = g_weak_ref_get(page);
  g_autoptr(GError) error = NULL;
  g_autofree char *id = g_task_propagate_pointer(G_TASK(result), &error);

  g_weak_ref_clear(page);
  if (!self || !gtk_widget_get_root(GTK_WIDGET(self)))
    return;
  reload(self);
  if (!id || !open_lesson(self, id, NULL, &error))
    dal_shell_alert(GTK_WIDGET(self), _("The lesson cannot be used"), error->message);
}

/* Checking a file means solving all its steps, which may take a while. */
static gboolean open_file(DalLearnPage *self, const char *path, GError **error)
{
  if (dal_shell_is_kiosk())
    return fail_link(error, "file", path);

  GWeakRef *page = g_new(GWeakRef, 1);
  g_weak_ref_init(page, self);
  g_autoptr(GTask) job = g_task_new(NULL, NULL, on_imported, page);
  g_task_set_task_data(job, g_strdup(path), g_free);
  g_task_run_in_thread(job, import);
  return TRUE;
}

static char *dal_learn_page_get_link(DalPlace *place)
{
  DalStudy *study = DAL_LEARN_PAGE(place)->study;
  DalExercise kind;
  guint32 seed;

  if (!study)
    return dal_link_build("learn", "view", "map", NULL);
  if (dal_study_get_lesson(study))
    return dal_lesson_build_link(dal_study_get_lesson(study), dal_study_get_step(study));
  dal_study_get_exercise(study, &kind, &seed);
  g_autofree char *number = g_strdup_printf("%u", seed);
  return dal_link_build("learn", "view", "trainer", "kind", dal_exercise_get_id(kind), "seed",
                        number, NULL);
}

static void leave_for_map(DalLearnPage *self)
{
  const gboolean can_return = self->study != NULL;
  g_autofree char *link = can_return ? dal_learn_page_get_link(DAL_PLACE(self)) : NULL;
  const char *label = can_return && dal_study_get_lesson(self->study) ? _("Back to the lesson")
                                                                      : _("Back to the exercise");

  show_map(self);
  dal_course_map_set_way_back(self->map, label, link);
}

static gboolean dal_learn_page_open(DalPlace *place, const DalLink *link, GError **error)
{
  DalLearnPage *self = DAL_LEARN_PAGE(place);
  const char *view = dal_link_get(link, "view");

  if (!self->has_opened)
    resume(self);
  self->has_opened = TRUE;
  if (dal_link_get(link, "file"))
    return open_file(self, dal_link_get(link, "file"), error);
  if (dal_link_get(link, "lesson"))
    return open_lesson(self, dal_link_get(link, "lesson"), dal_link_get(link, "step"), error);
  if (dal_link_get(link, "game"))
    return open_game(self, dal_link_get(link, "game"), error);
  if (g_strcmp0(view, "trainer") == 0)
    return open_trainer(self, link, error);
  if (view && !g_str_equal(view, "map"))
    return fail_link(error, "view", view);
  if (view)
    leave_for_map(self);
  return TRUE;
}

static gboolean dal_learn_page_get_position(DalPlace *place, DalRules *rules, DalPosition *position)
{
  return dal_lesson_view_get_position(DAL_LEARN_PAGE(place)->view, rules, position);
}

static GMenuModel *dal_learn_page_get_menu(DalPlace *place)
{
  return G_MENU_MODEL(DAL_LEARN_PAGE(place)->menu);
}

static GActionGroup *dal_learn_page_get_actions(DalPlace *place)
{
  return G_ACTION_GROUP(DAL_LEARN_PAGE(place)->actions);
}

static void place_init(DalPlaceInterface *iface)
{
  iface->open = dal_learn_page_open;
  iface->get_link = dal_learn_page_get_link;
  iface->get_position = dal_learn_page_get_position;
  iface->get_menu = dal_learn_page_get_menu;
  iface->get_actions = dal_learn_page_get_actions;
}

static void on_file_chosen(GtkWidget *widget, GFile *file)
{
  g_autofree char *path = g_file_get_path(file);
  open_file(DAL_LEARN_PAGE(widget), path ? path : "", NULL);
}

static void on_open_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
  dal_files_open(self, _("Open a lesson file"), _("Lesson files"), "xml", on_file_chosen);
}

static void dal_learn_page_dispose(GObject *object)
{
  DalLearnPage *self = DAL_LEARN_PAGE(object);

  cancel_check(self);
  g_clear_object(&self->study);
  g_clear_object(&self->menu);
  g_clear_object(&self->actions);
  g_clear_pointer(&self->course, dal_course_free);
  G_OBJECT_CLASS(dal_learn_page_parent_class)->dispose(object);
}

static void dal_learn_page_class_init(DalLearnPageClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = dal_learn_page_dispose;
}

static void dal_learn_page_init(DalLearnPage *self)
{
  static const GActionEntry open_entry = {"open-file", on_open_file};

  self->course = dal_course_load();
  self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->view = add_view(self, DAL_TYPE_LESSON_VIEW);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stack));

  self->menu = g_menu_new();
  self->actions = g_simple_action_group_new();
  g_menu_append(self->menu, _("All lessons"), "win.open('learn?view=map')");
  g_menu_append(self->menu, _("Endless practice"), "win.open('learn?view=trainer')");
  if (!dal_shell_is_kiosk()) {
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), &open_entry, 1, self);
    g_menu_append(self->menu, _("Open a lesson file…"), "learn.open-file");
  }
}
