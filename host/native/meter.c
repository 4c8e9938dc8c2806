/* Time, memory and pixels for benchmark mode. Unlike the SDK's instruments, these are in every build. */
#include "xsAll.h"
#include "xs.h"

#include "commodettoPixelsOut.h"
#include "mc.xs.h"
#include "meter.h"

#if ESP32
#include "esp_heap_caps.h"
#include "esp_timer.h"
#include "xsHosts.h"
#endif

uint32_t pcMicroseconds(void) {
#if ESP32
  return (uint32_t)esp_timer_get_time();
#else
  c_timeval now;
  c_gettimeofday(&now, NULL);
  return (uint32_t)now.tv_sec * 1000000u + (uint32_t)now.tv_usec;
#endif
}

void xs_pc_microseconds(xsMachine *the) {
  xsResult = xsInteger((xsIntegerValue)(pcMicroseconds() & 0x3fffffff));
}

void xs_pc_measureMemory(xsMachine *the) {
  xsIntegerValue chunkBytes, slots;
  xsCollectGarbage();
  chunkBytes = (xsIntegerValue)the->currentChunksSize;
  slots = (xsIntegerValue)the->currentHeapCount;
  xsResult = xsNewObject();
  xsSet(xsResult, xsID_chunkBytes, xsInteger(chunkBytes));
  xsSet(xsResult, xsID_slots, xsInteger(slots));
#if ESP32
  xsSet(xsResult, xsID_freeBytes,
        xsInteger(heap_caps_get_free_size(MALLOC_CAP_8BIT)));
#endif
}

/* A driver's data begins with its table of functions. While pixels are hashed, a copy stands in for it. */
static PixelsOutDispatch driver;
static PixelsOutDispatchRecord tap;

/* HASH_SEED and mix, as in src/numbers/hash.ts. */
static uint32_t pixelHash = 0x706f636f;

/* A negative length asks the driver not to wait. */
static void hashAndSend(PocoPixel *pixels, int bytes, void *refcon) {
  uint32_t hash = pixelHash;
  int count = (bytes < 0 ? -bytes : bytes) / (int)sizeof(PocoPixel);
  int i;
  for (i = 0; i < count; i++) {
    uint16_t colour = pixels[i];
#if kCommodettoBitmapFormat == kCommodettoBitmapRGB565BE
    colour = (uint16_t)(colour << 8 | colour >> 8);
#endif
    hash ^= colour;
    hash ^= hash << 13;
    hash ^= hash >> 17;
    hash ^= hash << 5;
  }
  pixelHash = hash;
  driver->doSend(pixels, bytes, refcon);
}

void xs_pc_hashPixels(xsMachine *the) {
  xsBooleanValue isOn = xsToBoolean(xsArg(0));
  PixelsOutDispatch *table;
  xsVars(1);
  xsVar(0) = xsGet(xsGlobal, xsID_screen);
  xsResult = xsFalse;
  if (!xsHas(xsVar(0), xsID_c_dispatch)) return;
  table = xsGetHostData(xsVar(0));
  if (!driver) {
    driver = *table;
    tap = *driver;
    tap.doSend = hashAndSend;
  }
  *table = isOn ? &tap : driver;
  xsResult = xsBoolean(isOn);
}

void xs_pc_pixelHash(xsMachine *the) {
  xsResult = xsInteger((xsIntegerValue)pixelHash);
}

void xs_pc_stopInstruments(xsMachine *the) {
#if ESP32 && defined(mxInstrument)
  modInstrumentMachineEnd(the);
#endif
  (void)the;
}
