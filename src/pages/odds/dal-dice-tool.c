#include "pages/odds/dal-dice-tool.h"

#include "paint/dal-odds-charts.h"
#include "widgets/dal-chart-view.h"

struct _DalDiceTool {
  DalOddsTool parent;
  GtkLabel *title;
  DalChartView *chart;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE(DalDiceTool, dal_dice_tool, DAL_TYPE_ODDS_TOOL)

static void refresh(DalOddsTool *tool)
{
  DalDiceTool *self = DAL_DICE_TOOL(tool);
  const DalQuestion *question = dal_odds_tool_get_question(tool);
  const DalOddsKit *kit = dal_question_kit(question);
  if (!kit->get_dice_fact)
    return;

  const DalDiceFact fact = kit->get_dice_fact(&question->rules);
  g_autofree char *summary = fact.summary;
  g_autoptr(DalChart) chart = dal_odds_chart_fact(&fact);
  gtk_label_set_text(self->title, fact.title);
  gtk_label_set_text(self->summary, summary);
  dal_chart_view_set_chart(self->chart, chart);
}

static DalChart *make_chart(DalOddsTool *tool)
{
  refresh(tool);
  return dal_chart_ref(dal_chart_view_get_chart(DAL_DICE_TOOL(tool)->chart));
}

static void dal_dice_tool_class_init(DalDiceToolClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

  DAL_ODDS_TOOL_CLASS(class)->refresh = refresh;
  DAL_ODDS_TOOL_CLASS(class)->make_chart = make_chart;
  g_type_ensure(DAL_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class,
                                              "/org/daldos/Daldos/odds/dal-dice-tool.ui");
  gtk_widget_class_bind_template_child(widget_class, DalDiceTool, title);
  gtk_widget_class_bind_template_child(widget_class, DalDiceTool, chart);
  gtk_widget_class_bind_template_child(widget_class, DalDiceTool, summary);
}

static void dal_dice_tool_init(DalDiceTool *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
