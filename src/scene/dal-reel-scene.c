#include "scene/dal-reel-scene.h"

static void add_beats(DalScene *scene, const DalReel *reel, guint first, guint last,
                      DalPathStyle style)
{
  for (guint i = first; i <= last; i++) {
    const DalBeat *beat = dal_reel_get(reel, i);

    if (beat->type == DAL_BEAT_STEP) {
      dal_scene_add_events(scene, style, &beat->events);
    } else if (beat->type == DAL_BEAT_REFUSAL) {
      dal_scene_add_way(scene, DAL_PATH_REFUSED, beat->side, beat->step.from, beat->step.to);
      dal_scene_mark(scene, DAL_MARK_BLOCKED, dal_hole_set(beat->refusal.hole));
    } else if (beat->type == DAL_BEAT_ROUTE && i == last) {
      scene->show_route[beat->side] = TRUE;
    }
  }
}

void dal_scene_add_beats(DalScene *scene, const DalReel *reel, guint first, guint last)
{
  add_beats(scene, reel, first, last, DAL_PATH_STEP);
}

void dal_scene_init_diagram(DalScene *scene, const DalSheet *sheet, const DalSheetSection *section)
{
  const DalReel *reel = section->picture;

  dal_scene_init(scene, &reel->rules, &dal_reel_get(reel, 0)->position);
  scene->show_numbers = sheet->needs_numbers;
  add_beats(scene, reel, 0, reel->beats->len - 1, DAL_PATH_HINT);
}
