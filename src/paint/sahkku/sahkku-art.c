#include "paint/sahkku/sahkku-art.h"

#include "games/sahkku/sahkku-geometry.h"
#include "paint/dal-prism.h"

static DalPoint hole_size(const DalRules *rules, DalHole hole)
{
  return (DalPoint){1, 1.35};
}

static guint list_labels(const DalRules *rules, DalLabel labels[DAL_MAX_LABELS])
{
  guint count = 0;

  for (SahkkuRow row = 0; row < SAHKKU_N_ROWS; row++) {
    const DalHole hole = sahkku_hole(row, 1);
    g_autofree char *name = rules->game->notation->format_hole(rules, hole);
    labels[count++] =
        (DalLabel){{-0.25, sahkku_hole_centre(rules, hole).y}, FALSE, {name[0]}, {-1, 0}};
  }
  for (guint number = 1; number <= SAHKKU_ROW_LENGTH; number++) {
    const DalPoint centre = sahkku_hole_centre(rules, sahkku_hole(SAHKKU_ROW_B, number));
    labels[count] = (DalLabel){{centre.x, -0.09}, .away = {0, -1}};
    g_snprintf(labels[count++].text, DAL_FIGURE_SIZE, "%u", number);
  }
  return count;
}

static DalPoint pile_centre(const DalRules *rules, DalSide side)
{
  const DalPoint size = sahkku_board_size(rules);
  return (DalPoint){size.x + 0.56, side == DAL_SIDE_LIGHT ? 1.1 : size.y - 1.1};
}

static void paint_face(const DalCanvas *canvas, guint value)
{
  if (value == SAHKKU_X)
    dal_prism_carve(canvas, "M-.27 -.29 L.27 .29 M.27 -.29 L-.27 .29");
  else
    dal_prism_carve_strokes(canvas, value, 0.26);
}

static void paint_die(const DalCanvas *canvas, double roll)
{
  dal_prism_paint(canvas, roll, 0.4, 0xFBF6E8, 0xA39270);
}

static gboolean is_golden(DalThrow throw)
{
  return memchr(throw.dice, SAHKKU_X, SAHKKU_N_DICE) != NULL;
}

const DalArt sahkku_art = {
    .game = "sahkku",
    .margin = {1.35, 0.48},
    .upright_shift = {0, 0.2},
    .paint_board = sahkku_paint_plank,
    .hole_size = hole_size,
    .list_labels = list_labels,
    .pose = sahkku_pose,
    .pile_centre = pile_centre,
    .paint_piece = sahkku_paint_piece,
    .die_length = 1.9,
    .n_faces = 4,
    .faces = {SAHKKU_X, 2, 3, SAHKKU_BLANK},
    .paint_die = paint_die,
    .paint_face = paint_face,
    .is_golden = is_golden,
};
