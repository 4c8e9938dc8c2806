/* Time and memory for benchmark mode. Unlike the SDK's instruments, these are in every build. */
#include "xsAll.h"
#include "xs.h"

#include "mc.xs.h"
#include "meter.h"

#if ESP32
#include "esp_heap_caps.h"
#include "esp_timer.h"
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
