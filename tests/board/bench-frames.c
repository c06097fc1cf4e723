/* The processor time of each frame while a table plays random turns, with the Cairo renderer: from
 * the start of the frame until it is painted. Fails if 1 frame in 20 takes 8 ms or more. */
#include "dal-test-window.h"
#include "fixtures.h"
#include "widgets/dal-table.h"

#include <time.h>

enum {
  N_FRAMES = 400
};

static const double target_milliseconds = 8;

typedef struct {
  double start;
  double times[N_FRAMES];
  guint count;
} Frames;

static double read_clock(void)
{
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void on_before_paint(Frames *frames)
{
  frames->start = read_clock();
}

static void on_after_paint(Frames *frames)
{
  if (frames->count < N_FRAMES)
    frames->times[frames->count++] = read_clock() - frames->start;
}

static int compare(const void *one, const void *other)
{
  const double difference = *(const double *)one - *(const double *)other;
  return (difference > 0) - (difference < 0);
}

static void play_turn(DalTable *table, const DalRules *rules, DalRandom *random)
{
  const DalThrow throw = dal_dice_roll(&rules->game->dice, random);
  g_auto(DalTurnList) list;

  dal_turn_list_init(&list);
  rules->game->list_turns(rules, dal_table_get_position(table), throw, &list);
  dal_table_play_turn(table, throw, &list.turns[dal_random_below(random, list.count)]);
}

static gboolean measure(const char *name)
{
  const DalRules rules = rules_of(name);
  const DalPosition opening = position_of(&rules, "start");
  DalRandom random = dal_random_new(4, 0);
  DalTable *table = DAL_TABLE(dal_table_new());
  GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "default-width", 1200, "default-height", 700,
                                   "child", table, NULL);
  Frames frames = {0};

  dal_table_set_position(table, &rules, &opening);
  for (guint i = 0; i < 40; i++) {
    play_turn(table, &rules, &random);
    dal_table_finish(table);
  }
  gtk_window_present(window);
  dal_test_settle(window);

  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), &frames);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_after_paint), &frames);
  while (frames.count < N_FRAMES) {
    play_turn(table, &rules, &random);
    dal_test_wait_for(!dal_table_is_busy(table));
  }
  g_signal_handlers_disconnect_by_data(clock, &frames);
  gtk_window_destroy(window);

  qsort(frames.times, N_FRAMES, sizeof *frames.times, compare);
  const double slow = frames.times[N_FRAMES * 19 / 20];
  g_print("%s: median %.2f ms, 95th percentile %.2f ms, worst %.2f ms\n", name,
          frames.times[N_FRAMES / 2], slow, frames.times[N_FRAMES - 1]);
  return slow < target_milliseconds;
}

int main(int argc, char **argv)
{
  static const char *const names[] = {"thisted", "sahkku", "hounds-modern"};
  gboolean fast = TRUE;

  dal_test_window_init(&argc, &argv);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    fast &= measure(names[i]);
  return fast ? EXIT_SUCCESS : EXIT_FAILURE;
}
