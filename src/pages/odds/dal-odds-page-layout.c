/* How the board and the views share the window, from a phone to a projector. */
#include "pages/dal-shell.h"
#include "pages/odds/dal-odds-page-private.h"
#include "paint/dal-paint.h"
#include "widgets/dal-widget.h"

/* In pixels at the usual text size. */
enum {
  LEAST_MAIN_WIDTH = 480,
  LABELLED_WIDTH = 640, /* the buttons over the board have room for their labels */
};

/* The first that fits is used. Each style class enlarges the text: see odds.css. */
static const struct {
  const char *style;
  GtkRequisition least;
  int side_width;
} zooms[] = {
    {"zoom-larger", {1800, 940}, 600},
    {"zoom-large", {1500, 780}, 490},
    {"zoom-usual", {0, 0}, 380},
};

/* Returns the width for the views beside the board. */
static int zoom(DalOddsPage *self)
{
  const double scale = dal_widget_get_text_scale();
  guint chosen = 0;

  while (chosen + 1 < G_N_ELEMENTS(zooms) &&
         (self->size.width < zooms[chosen].least.width * scale ||
          self->size.height < zooms[chosen].least.height * scale))
    chosen++;
  for (guint i = 0; i < G_N_ELEMENTS(zooms); i++)
    dal_widget_set_class(self, zooms[i].style, i == chosen);
  return zooms[chosen].side_width;
}

/* A long board needs little height, so the views under it get what its controls leave. */
static double choose_share(DalOddsPage *self)
{
  DalScene scene;

  dal_scene_init(&scene, &dal_explorer_get_question(self->explorer)->rules, NULL);
  return dal_paint_aspect(&scene) >= 2 && !gtk_toggle_button_get_active(self->set_up) ? 0.56 : 0.42;
}

void dal_odds_page_share_room(DalOddsPage *self)
{
  const gboolean folded = dal_split_get_folded(self->split);
  const int side_width = zoom(self);
  const double main_width =
      self->size.width / dal_widget_get_text_scale() - (folded ? 0 : side_width);

  g_object_set(self->split, "side-width", side_width, "fold-width", side_width + LEAST_MAIN_WIDTH,
               "side-share", choose_share(self), NULL);
  dal_widget_set_class(self, "folded", folded);
  gtk_widget_set_visible(self->play_label, !folded || main_width >= LEAST_MAIN_WIDTH);
  gtk_widget_set_visible(self->worksheet, main_width >= LABELLED_WIDTH && !dal_shell_is_kiosk());
  gtk_widget_set_visible(GTK_WIDGET(self->set_up), folded);
  dal_odds_stage_show_editor(self->stage, !folded || gtk_toggle_button_get_active(self->set_up));
  for (GtkWidget *tool = gtk_widget_get_first_child(GTK_WIDGET(self->tools)); tool;
       tool = gtk_widget_get_next_sibling(tool))
    g_object_set(tool, "compact", folded, NULL);
}

static gboolean on_resized(gpointer data)
{
  DalOddsPage *self = data;

  self->resize_source = 0;
  dal_odds_page_share_room(self);
  return G_SOURCE_REMOVE;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *page)
{
  return gtk_widget_get_request_mode(adw_bin_get_child(ADW_BIN(page)));
}

static void measure(GtkWidget *page, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(adw_bin_get_child(ADW_BIN(page)), orientation, for_size, minimum, natural,
                     NULL, NULL);
}

/* The layout may not change in the middle of an allocation. */
static void allocate(GtkWidget *page, int width, int height, int baseline)
{
  DalOddsPage *self = DAL_ODDS_PAGE(page);

  gtk_widget_allocate(adw_bin_get_child(ADW_BIN(page)), width, height, baseline, NULL);
  if ((self->size.width != width || self->size.height != height) && !self->resize_source)
    self->resize_source = g_idle_add_full(G_PRIORITY_HIGH, on_resized, self, NULL);
  self->size = (GtkRequisition){width, height};
}

void dal_odds_page_watch_size(DalOddsPage *self)
{
  gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                gtk_custom_layout_new(get_request_mode, measure, allocate));
}
