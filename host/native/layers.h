/*
 * What has been drawn in an area: a list of rectangles, each with its painter and
 * that painter's arguments. The list is played once for each band. It grows as
 * needed and keeps its memory, so it soon stops allocating.
 */
#ifndef POCOCASTER_LAYERS_H
#define POCOCASTER_LAYERS_H

#include "kernels.h"

typedef struct {
  int16_t left, top, right, bottom;
} PcRectangle;

typedef struct PcBlock PcBlock;

/* Zeroed, it is an empty list. */
typedef struct {
  PcBlock *first, *last;
} PcLayers;

/* `machine` is XS's, whose type has two names in the SDK. The first two throw if memory runs out. */
void pcAddFill(void *machine, PcLayers *layers, const PcRectangle *place,
               uint16_t colour);

/*
 * Takes the painter from the current call's argument 0, and its arguments from
 * `from` on. One that is script goes to the screen's `paintWithFills`.
 */
void pcAddPainter(void *machine, PcLayers *layers, const PcRectangle *place,
                  int x, int y, int from);

/* `band` is in the screen's pixels. Gives NULL, or why a painter failed. */
const char *pcPaintLayers(void *machine, PcLayers *layers,
                          const PcBandRecord *band);

/* Keeps the layers' arrays alive, from a host object's marker. */
void pcMarkLayers(void *machine, PcLayers *layers,
                  void (*mark)(void *machine, void *instance));

void pcClearLayers(PcLayers *layers);
void pcFreeLayers(PcLayers *layers);

#endif
