/*
 * Stands in for Poco, under the device's own screen. It plays an area's one record
 * into a frame in memory, in bands as a device does, and counts what that costs.
 */
#include "rig.h"

#include "commodettoPoco.h"

#define MAX_PIXELS (320 * 240)

/* As in host/device/poco.ts. */
#define BAND_PIXELS 2000

struct PocoRecord rigPoco;
int rigRotation;
Painting rigPainting;

static int frameWidth, frameHeight;
static uint16_t frame[MAX_PIXELS];
static PocoRenderExternal paintBand;
static uint8_t record[sizeof(void *)];

uint32_t pcMicroseconds(void) { return 0; }

void PocoDrawExternal(Poco poco, PocoRenderExternal paint, uint8_t *data,
                      uint8_t size, PocoCoordinate x, PocoCoordinate y,
                      PocoDimension width, PocoDimension height) {
  paintBand = paint;
  memcpy(record, data, size);
}

/* Takes a width, a height, and whether bands run along rows and not columns. */
void rigOpenPoco(txMachine *the) {
  frameWidth = fxToInteger(the, mxArgv(0));
  frameHeight = fxToInteger(the, mxArgv(1));
  if (frameWidth * frameHeight > MAX_PIXELS) mxRangeError("too large");
  rigRotation = fxToBoolean(the, mxArgv(2)) ? 0 : 90;
  rigPoco.width = frameWidth;
  rigPoco.height = frameHeight;
  memset(frame, 0, sizeof frame);
}

void rigBegin(txMachine *the) {
  rigPoco.x = fxToInteger(the, mxArgv(0));
  rigPoco.y = fxToInteger(the, mxArgv(1));
  rigPoco.w = fxToInteger(the, mxArgv(2));
  rigPoco.h = fxToInteger(the, mxArgv(3));
  rigPoco.flags = kPocoFlagDidBegin;
}

void rigEnd(txMachine *the) {
  static uint32_t words[BAND_PIXELS / 2];
  uint16_t *band = (uint16_t *)words;
  uint32_t began = rigCost(the).instructions;
  int length = rigRotation ? rigPoco.h : rigPoco.w;
  int lines = rigRotation ? rigPoco.w : rigPoco.h;
  uint16_t *corner = frame + rigPoco.y * frameWidth + rigPoco.x;
  rigPoco.rowBytes = length * 2;
  for (int at = 0, most = BAND_PIXELS / length; at < lines; at += most) {
    int count = lines - at < most ? lines - at : most;
    /* Wiped, so that a pixel which is skipped cannot be right from the last time. */
    memset(words, 0x55, sizeof words);
    uint32_t before = rigCost(the).instructions;
    paintBand(&rigPoco, record, band, length, count, 0);
    rigPainting.instructions += rigCost(the).instructions - before;

    const uint16_t *from = band;
    int step = rigRotation ? -frameWidth : 1;
    for (int line = at; line < at + count; line++) {
      uint16_t *to = rigRotation ? corner + (length - 1) * frameWidth + line
                                 : corner + line * frameWidth;
      for (const uint16_t *end = from + length; from != end; to += step) {
        *to = *from++;
      }
    }
  }
  rigPoco.flags = 0;
  rigPainting.pixels += length * lines;
  rigPainting.withCopying += rigCost(the).instructions - began;
}

/* `mixAll` of src/numbers/hash.ts. */
void rigHashPixels(txMachine *the) {
  uint32_t hash = fxToInteger(the, mxArgv(0));
  for (int i = 0, count = frameWidth * frameHeight; i < count; i++) {
    hash ^= frame[i];
    hash ^= hash << 13;
    hash ^= hash >> 17;
    hash ^= hash << 5;
  }
  fxInteger(the, mxResult, hash);
}
