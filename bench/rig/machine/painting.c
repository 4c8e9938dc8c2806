/* Gives programs the native painter, with a frame in memory in place of a panel. */
#include "painter.h"
#include "rig.h"

#define MAX_SIDE 320

static PcPainter *painter;
static PcScene scene;
static int width, height, xStep, yStep;
static uint16_t pixels[MAX_SIDE * MAX_SIDE];

/* The elements of a typed array in a property of the first argument. */
static const void *readArray(txMachine *the, txID *id, char *name, uint32_t *count) {
  if (!*id) *id = fxID(the, name);
  mxPushSlot(mxArgv(0));
  mxGetID(*id);
  txSlot *kind = fxToInstance(the, the->stack)->next;
  if (!kind || kind->kind != XS_TYPED_ARRAY_KIND) mxTypeError("no array %s", name);
  txSlot *view = kind->next;
  txSlot *buffer = view->next->value.reference->next;
  txByte *bytes = buffer->kind == XS_HOST_KIND ? buffer->value.host.data
                                               : buffer->value.arrayBuffer.address;
  mxPop();
  *count = view->value.dataView.size >> kind->value.typedArray.dispatch->shift;
  return bytes + view->value.dataView.offset;
}

#define READ(name, count)                                  \
  do {                                                     \
    static txID id;                                        \
    scene.name = readArray(the, &id, #name, &scene.count); \
  } while (0)

void rigPrepare(txMachine *the) {
  if (!painter) {
    void *memory = malloc(pcPainterBytes(MAX_SIDE, MAX_SIDE));
    painter = pcPainterInit(memory, MAX_SIDE, MAX_SIDE, 0);
  }
  READ(camera, cameraCount);
  READ(spans, spanCount);
  READ(overlays, overlayCount);
  READ(cells, cellCount);
  READ(tiles, tileCount);
  READ(corners, cornerCount);
  READ(boxes, boxCount);
  READ(skins, skinCount);
  READ(light, lightCount);
  READ(palette, paletteCount);
  READ(texels, texelCount);
  if (!pcPrepare(painter, &scene)) mxRangeError("the painter refuses the scene");
  width = scene.camera[0];
  height = scene.camera[1];
}

void rigPaint(txMachine *the) {
  int alongColumns = fxToBoolean(the, mxArgv(0));
  int lines = fxToInteger(the, mxArgv(1));
  int end = alongColumns ? width : height;
  xStep = alongColumns ? height : 1;
  yStep = alongColumns ? 1 : width;
  for (int at = 0; at < end; at += lines) {
    int band = end - at < lines ? end - at : lines;
    if (alongColumns) {
      pcPaint(painter, at, 0, band, height, pixels + at * xStep, xStep, yStep);
    } else {
      pcPaint(painter, 0, at, width, band, pixels + at * yStep, xStep, yStep);
    }
  }
}

/* `mixAll` of src/numbers/hash.ts, row by row. It wipes the frame, so that each must be painted afresh. */
void rigHashPixels(txMachine *the) {
  uint32_t hash = fxToInteger(the, mxArgv(0));
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      uint16_t *pixel = pixels + x * xStep + y * yStep;
      hash ^= *pixel;
      hash ^= hash << 13;
      hash ^= hash >> 17;
      hash ^= hash << 5;
      *pixel = 0;
    }
  }
  fxInteger(the, mxResult, hash);
}
