/*
 * The SDK's SPI driver as it is, but with its task and its interrupt on one core.
 *
 * ESP-IDF tells the driver's task that a transfer is done before it queues the
 * result. On another core the task can look too soon, find nothing, and sleep
 * for ever, which freezes the game. On the same core it cannot run until the
 * interrupt has ended.
 *
 * manifest.json takes the SDK's file out of the build, and this compiles it.
 */
/* Its folder is searched only if the board's manifests ask for SPI. */
#if __has_include("modSPI.c")

/* First, so that the macros below change calls and not declarations. */
#include "xsHost.h"
#include "modSPI.h"

#if portNUM_PROCESSORS > 1
#define xTaskCreate(...) xTaskCreatePinnedToCore(__VA_ARGS__, 0)
#define spi_bus_initialize(port, bus, dma)                                     \
  ((bus)->isr_cpu_id = ESP_INTR_CPU_AFFINITY_0,                                \
   spi_bus_initialize(port, bus, dma))
#endif

#include "modSPI.c"

#endif
