/* board.h on an ESP32. */
#include "../board.h"

#include "esp_attr.h"
#include "esp_partition.h"
#include "esp_system.h"
#include "mc.defines.h"

/* The SDK maps its partition for mods at start-up, and finds a mod through these. */
extern const esp_partition_t *gPartition;
extern const uint8_t *gPartitionAddress;

static const uint8_t *shelf;

const uint8_t *pcShelf(uint32_t *size) {
  if (!shelf) shelf = gPartitionAddress;
  *size = shelf ? gPartition->size : 0;
  return shelf;
}

int pcEraseShelf(uint32_t at, uint32_t size) {
  return esp_partition_erase_range(gPartition, at, size) == ESP_OK;
}

int pcWriteShelf(uint32_t at, const void *bytes, uint32_t size) {
  return esp_partition_write(gPartition, at, bytes, size) == ESP_OK;
}

void pcUseArchive(txMachine *the, const uint8_t *archive) {
  gPartitionAddress = archive;
  fxSetArchive(the, (void *)archive);
}

/* ESP-IDF puts this section straight after an app's own description, where `install` reads it. */
__attribute__((section(".rodata_custom_desc"))) const char pcPlayer[128] =
    MODDEF_PLAYER_DESCRIPTION;

const char *pcDescription(void) { return pcPlayer; }

/* This outlives a restart. After a power cut it is noise, which `mark` tells from a record. */
static RTC_NOINIT_ATTR struct {
  uint32_t mark, at;
  int fault;
} playing;

#define MARK 0x706f636f

/* A call that overflows XS's stack asks for fewer slots than this. */
#define STACK_MARGIN 128

static txMachine *machine;

/* A release of XS restarts the board when it aborts, and does not say why. Its state does. */
static void noteFault(void) {
  txMachine *the = machine;
  playing.fault = the->stack - the->stackBottom < STACK_MARGIN ? PC_NO_STACK
                  : mxException.kind != XS_UNDEFINED_KIND      ? PC_UNCAUGHT
                                                               : PC_NO_MEMORY;
}

void pcWatchGame(txMachine *the, uint32_t at) {
  machine = the;
  playing.at = at;
  playing.fault = PC_CRASH;
  playing.mark = MARK;
  esp_register_shutdown_handler(noteFault);
}

int pcTakeFault(uint32_t *at) {
  esp_reset_reason_t reason = esp_reset_reason();
  int isFault = playing.mark == MARK &&
                (reason == ESP_RST_SW || reason == ESP_RST_PANIC ||
                 reason == ESP_RST_INT_WDT || reason == ESP_RST_TASK_WDT);
  playing.mark = 0;
  *at = playing.at;
  return isFault ? playing.fault : PC_NO_FAULT;
}

void pcRestart(void) {
  playing.mark = 0;
  esp_restart();
}
