/*
 * host/player/board.h for the simulator. The shelf is the file "shelf" in the
 * folder MODDEF_PLAYER_FOLDER. If a file "steps" is there too, the power fails
 * half way through the erasure or write of that number.
 */
#include "../../../host/player/board.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mc.defines.h"

static uint8_t *shelf;
static uint32_t shelfBytes;
static int stepsLeft = -1;

const uint8_t *pcShelf(uint32_t *size) {
  if (!shelf) {
    int file = open(MODDEF_PLAYER_FOLDER "/shelf", O_RDWR);
    FILE *steps = fopen(MODDEF_PLAYER_FOLDER "/steps", "r");
    if (steps && fscanf(steps, "%d", &stepsLeft) != 1) exit(2);
    shelfBytes = (uint32_t)lseek(file, 0, SEEK_END);
    shelf = mmap(NULL, shelfBytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  }
  *size = shelfBytes;
  return shelf;
}

/* With no bytes, it erases. */
static int change(uint32_t at, const uint8_t *bytes, uint32_t size) {
  int isCut = stepsLeft-- == 0;
  if (at + size > shelfBytes) exit(2);
  for (uint32_t i = isCut ? size / 2 : 0; i < size; i++) {
    shelf[at + i] = bytes ? shelf[at + i] & bytes[i] : 0xff;
  }
  if (!isCut) return 1;
  puts("power cut");
  exit(0);
}

int pcEraseShelf(uint32_t at, uint32_t size) {
  return (at | size) % 4096 == 0 && change(at, NULL, size);
}

int pcWriteShelf(uint32_t at, const void *bytes, uint32_t size) {
  return change(at, bytes, size);
}

void pcUseArchive(txMachine *the, const uint8_t *archive) {
  fxSetArchive(the, (void *)archive);
}

const char *pcDescription(void) { return MODDEF_PLAYER_DESCRIPTION; }

void pcWatchGame(txMachine *the, uint32_t at) { (void)the, (void)at; }

int pcTakeFault(uint32_t *at) {
  *at = 0;
  return PC_NO_FAULT;
}

void pcRestart(void) {
  puts("restart");
  exit(0);
}
