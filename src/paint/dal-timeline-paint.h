/* The timeline onto a cairo_t. A sure date has sharp ends and an unsure one fades out; what is only
 * conjectured is hollow or striped. */
#pragma once

#include "content/dal-atlas.h"
#include "paint/dal-paint.h"

#include <pango/pango.h>

enum {
  DAL_TIMELINE_MARKS_HEIGHT = 66 /* a line of text goes below this */
};

typedef struct {
  DalAtlas *atlas;
  guint current;
  double width;
  DalColour ink;
  DalColour accent;
} DalTimelinePicture;

/* The evidence that a press at `point` means. */
guint dal_timeline_picture_pick(const DalTimelinePicture *picture, DalPoint point);

/* The evidence that begins nearest to `x`, for a drag through the years. */
guint dal_timeline_picture_scrub(const DalTimelinePicture *picture, double x);

/* Writes the years with `layout`, whose text it changes. */
void dal_timeline_paint(cairo_t *cr, const DalTimelinePicture *picture, PangoLayout *layout);
