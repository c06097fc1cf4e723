/* A claim with its standing and its sources, which open in full. */
#pragma once

#include "content/dal-exhibition.h"

#include <gtk/gtk.h>

GtkWidget *dal_claim_new(DalExhibition *exhibition, const DalXml *claim);

/* A sample of a standing's look, with what it means. */
GtkWidget *dal_claim_new_sample(DalStanding standing);

GtkWidget *dal_claim_new_icon(DalStanding standing);

/* The full reference of a <source>. */
GtkWidget *dal_claim_new_reference(const DalXml *source);
