#include "pages/variants/dal-figure-card.h"

#include "paint/dal-lab-charts.h"
#include "widgets/dal-chart-view.h"

#include <glib/gi18n.h>

struct _DalFigureCard {
  GtkBox parent;
  GtkLabel *title;
  GtkLabel *explanation;
  DalChartView *chart;
  GtkLabel *estimates;
  GtkLabel *verdict;
};

G_DEFINE_FINAL_TYPE(DalFigureCard, dal_figure_card, GTK_TYPE_BOX)

static void dal_figure_card_class_init(DalFigureCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(DAL_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/variants/dal-figure-card.ui");
  gtk_widget_class_bind_template_child(widget_class, DalFigureCard, title);
  gtk_widget_class_bind_template_child(widget_class, DalFigureCard, explanation);
  gtk_widget_class_bind_template_child(widget_class, DalFigureCard, chart);
  gtk_widget_class_bind_template_child(widget_class, DalFigureCard, estimates);
  gtk_widget_class_bind_template_child(widget_class, DalFigureCard, verdict);
}

static void dal_figure_card_init(DalFigureCard *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_verdict(DalFigureCard *self, DalLean lean)
{
  const gboolean is_real = lean == DAL_LEAN_HIGHER || lean == DAL_LEAN_LOWER;

  if (lean == DAL_LEAN_UNJUDGED)
    gtk_label_set_text(self->verdict, _("No verdict"));
  else
    gtk_label_set_text(self->verdict, is_real ? _("A real difference") : _("Could be chance"));
  gtk_widget_set_css_classes(GTK_WIDGET(self->verdict),
                             (const char *[]){"variants-tag", is_real ? "real" : NULL, NULL});
}

void dal_figure_card_show(DalFigureCard *self, const DalLabResult *result,
                          const char *const names[2], DalMeasure figure)
{
  const DalGame *game = result->plan.rules[0].game;
  g_autoptr(DalChart) chart = dal_lab_chart_new(result, names, figure);
  g_autofree char *explanation = dal_measure_explain(figure, game);
  g_autofree char *first = dal_lab_format_estimate(result, 0, figure);
  g_autofree char *second = dal_lab_format_estimate(result, 1, figure);
  g_autofree char *estimates = g_strdup_printf("%s: %s\n%s: %s", names[0], first, names[1], second);

  gtk_label_set_text(self->title, dal_measure_get_title(figure, game));
  gtk_label_set_text(self->explanation, explanation);
  gtk_label_set_text(self->estimates, estimates);
  dal_chart_view_set_chart(self->chart, chart);
  show_verdict(self, dal_lab_compare(result, figure));
}
