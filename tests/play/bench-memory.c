/* Plays game after game through the real Play page, as a museum's machine does all day, and prints
 * the memory in use after the tenth and the last. */
#include "dal-test-window.h"
#include "model/dal-play-archive.h"
#include "pages/play/dal-play-page.h"
#include "pages/play/dal-play-table.h"
#include "play-support.h"
#include "widgets/dal-table.h"

#include <malloc.h>
#include <unistd.h>

enum {
  WARM_GAMES = 10,
  GAMES = 100,
  KIB = 1024,
};

static guint64 measure_resident(void)
{
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents("/proc/self/statm", &text, NULL, NULL));
  g_auto(GStrv) pages = g_strsplit(text, " ", 3);
  return g_ascii_strtoull(pages[1], NULL, 10) * (guint64)sysconf(_SC_PAGESIZE);
}

/* The heap's figure shows a leak that is too small to stand out in the resident one. */
static void report(DalWindow *window, guint games)
{
  drain_workers();
  dal_test_settle(window);
  const struct mallinfo2 heap = mallinfo2();
  g_print("after game %u: resident %" G_GUINT64_FORMAT " KiB, heap in use %zu KiB\n", games,
          measure_resident() / KIB, (heap.uordblks + heap.hblkhd) / KIB);
}

static void play_to_the_end(DalPlay *play, DalPlayTable *view, DalTable *table)
{
  for (;;) {
    dal_test_wait_for(!dal_table_is_busy(table) && !dal_play_is_automatic(play));
    if (dal_play_get_stage(play) == DAL_STAGE_OVER)
      return;
    if (dal_play_get_stage(play) == DAL_STAGE_THROW) {
      dal_play_table_throw(view);
    } else {
      const DalStep step = first_step(play);
      dal_board_activate_hole(dal_table_get_board(table), step.from);
      dal_board_activate_hole(dal_table_get_board(table), step.to);
    }
  }
}

static void bench_games(void)
{
  DalWindow *window = dal_test_window_open("play?rules=modern&opponent=habits", 900, 600);
  DalPlay *play = dal_play_page_get_play(DAL_PLAY_PAGE(dal_window_get_place(window)));
  DalPlayTable *view = dal_test_find_type(window, DAL_TYPE_PLAY_TABLE);
  DalTable *table = dal_test_find_type(window, DAL_TYPE_TABLE);

  g_object_set(view, "speed", 1000.0, NULL);
  for (guint game = 1; game <= GAMES; game++) {
    play_to_the_end(play, view, table);
    dal_test_settle(window);
    dal_test_click(window, "Play again");
    if (game % WARM_GAMES == 0)
      report(window, game);
  }
  g_autoptr(GPtrArray) finished = dal_play_archive_list();
  g_assert_cmpuint(finished->len, ==, GAMES);
  dal_test_window_close(window);
}

int main(int argc, char **argv)
{
  dal_test_window_init(&argc, &argv);
  g_test_add_func("/play/memory", bench_games);
  return g_test_run();
}
