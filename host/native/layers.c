#include "glue.h"

#include "layers.h"
#include "mc.xs.h"

#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#pragma GCC optimize("O2")
#endif

/* One holds a view under a menu of a dozen items, so opening that allocates nothing. */
#define BLOCK_BYTES 4096

struct PcBlock {
  PcBlock *next;
  char *free, *end;
  void *data[];
};

/* How every layer starts. A fill is no more than this. */
typedef struct {
  PcRectangle place;
  uint16_t bytes, colour;
} Layer;

/* The painter's arguments come after the pins. */
typedef struct {
  Layer layer;
  const PcKernel *kernel;
  void *arguments;
  /* The picture's top left corner, which may be outside `place`. */
  int32_t x, y;
  /* The pins of arrays that the collector can move come first. */
  uint16_t pinCount, movingCount;
  PcPin pins[];
} Picture;

#define EACH_LAYER(layers, layer)                                              \
  for (PcBlock *block = (layers)->first; block; block = block->next)           \
    for (Layer *layer = (Layer *)(void *)block->data;                          \
         (char *)layer != block->free;                                         \
         layer = (Layer *)(void *)((char *)layer + layer->bytes))

static int isFill(const Layer *layer) { return layer->bytes == PC_ROOM(Layer); }

/* Room at the end of the list. It joins the list when `last->free` is moved past it. */
static void *reserve(txMachine *the, PcLayers *layers, size_t bytes) {
  PcBlock *block = layers->last;
  while (!block || (size_t)(block->end - block->free) < bytes) {
    PcBlock **next = block ? &block->next : &layers->first;
    if (!*next) {
      size_t size = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
      if (!(block = *next = c_malloc(sizeof(PcBlock) + size))) {
        mxRangeError("out of memory: too much is drawn in one area");
      }
      block->next = NULL;
      block->free = (char *)block->data;
      block->end = block->free + size;
    }
    layers->last = block = *next;
  }
  return block->free;
}

void pcAddFill(void *machine, PcLayers *layers, const PcRectangle *place,
               uint16_t colour) {
  Layer *layer = reserve(machine, layers, PC_ROOM(Layer));
  *layer = (Layer){*place, PC_ROOM(Layer), colour};
  layers->last->free += layer->bytes;
}

void pcAddPainter(void *machine, PcLayers *layers, const PcRectangle *place,
                  int x, int y, int from) {
  txMachine *the = machine;
  const PcKernel *kernel = pcPainterOf(mxArgv(0));
  if (!kernel) {
    mxPushSlot(mxThis);
    mxDub();
    mxGetID(xsID_paintWithFills);
    mxCall();
    for (int i = 0; i < mxArgc; i++) mxPushSlot(mxArgv(i));
    mxRunCount(mxArgc);
    mxPop();
    return;
  }
  size_t head = PC_ROOM(Picture) + kernel->pins * sizeof(PcPin);
  /* The band is not kept. */
  size_t bytes = head + kernel->bytes - sizeof(PcCopy) - PC_ROOM(PcBandRecord);
  Picture *picture = reserve(the, layers, bytes);
  picture->layer = (Layer){*place, (uint16_t)bytes, 0};
  picture->kernel = kernel;
  picture->arguments = (char *)picture + head;
  picture->x = x;
  picture->y = y;
  picture->pinCount = (uint16_t)pcKeepArguments(
      the, kernel, from, picture->arguments, picture->pins);
  picture->movingCount = 0;
  for (int i = 0; i < picture->pinCount; i++) {
    PcPin pin = picture->pins[i];
    if (!pcCanMove(&pin)) continue;
    picture->pins[i] = picture->pins[picture->movingCount];
    picture->pins[picture->movingCount++] = pin;
  }
  layers->last->free += bytes;
}

typedef struct {
  PcLayers *layers;
  const PcBandRecord *band;
} Job;

/* Narrows a band to a layer's place. False if nothing is left. */
static int narrow(PcBandRecord *band, const PcRectangle *place) {
  if (band->left < place->left) band->left = place->left;
  if (band->top < place->top) band->top = place->top;
  if (band->right > place->right) band->right = place->right;
  if (band->bottom > place->bottom) band->bottom = place->bottom;
  return band->left < band->right && band->top < band->bottom;
}

static void paintPicture(Picture *picture, PcBandRecord *band) {
  for (int i = 0; i < picture->movingCount; i++) pcRefresh(picture->pins + i);
  band->left -= picture->x;
  band->right -= picture->x;
  band->top -= picture->y;
  band->bottom -= picture->y;
  band->origin = (int32_t)((uint32_t)band->origin - (uint32_t)picture->y +
                           (uint32_t)picture->x * (uint32_t)band->stride);
  *(PcBandRecord **)picture->arguments = band;
  picture->kernel->run(picture->arguments);
}

static void paintAll(void *data) {
  const Job *job = data;
  const int left = job->band->left, right = job->band->right;
  EACH_LAYER(job->layers, layer) {
    if (layer->place.right <= left || layer->place.left >= right) continue;
    PcBandRecord band = *job->band;
    if (!narrow(&band, &layer->place)) continue;
    if (isFill(layer)) {
      PcArguments_paintFill arguments = {&band, layer->colour};
      pcEngine.kernels[PC_KERNEL_paintFill].run(&arguments);
    } else {
      paintPicture((Picture *)layer, &band);
    }
  }
}

const char *pcPaintLayers(void *machine, PcLayers *layers,
                          const PcBandRecord *band) {
  Job job = {layers, band};
  return pcTry(machine, paintAll, &job);
}

void pcMarkLayers(void *machine, PcLayers *layers,
                  void (*mark)(void *machine, void *instance)) {
  EACH_LAYER(layers, layer) {
    Picture *picture = (Picture *)layer;
    for (int i = 0; !isFill(layer) && i < picture->pinCount; i++) {
      mark(machine, picture->pins[i].instance);
    }
  }
}

void pcClearLayers(PcLayers *layers) {
  for (PcBlock *block = layers->first; block; block = block->next) {
    block->free = (char *)block->data;
  }
  layers->last = layers->first;
}

void pcFreeLayers(PcLayers *layers) {
  while ((layers->last = layers->first)) {
    layers->first = layers->last->next;
    c_free(layers->last);
  }
}
