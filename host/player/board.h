/* What the player asks of a board. esp32/board.c has it for the real ones. */
#ifndef PC_BOARD_H
#define PC_BOARD_H

#include "xsAll.h"

/* The flash that holds cartridges, as memory that can be read. Places count from its start. */
const uint8_t *pcShelf(uint32_t *size);

/* These two give 0 if they fail. A write can only clear bits, and its bytes are in RAM. */
int pcEraseShelf(uint32_t at, uint32_t size);
int pcWriteShelf(uint32_t at, const void *bytes, uint32_t size);

/* Has XS look for modules in an archive that has been linked. */
void pcUseArchive(txMachine *the, const uint8_t *archive);

/* As describePlayer in cartridge.ts makes it. */
const char *pcDescription(void);

/* In the order of FAULTS in shelf.ts. */
enum { PC_NO_FAULT, PC_NO_MEMORY, PC_NO_STACK, PC_UNCAUGHT, PC_CRASH };

/* From now on, a restart that nobody asked for is a fault of the cartridge at this place. */
void pcWatchGame(txMachine *the, uint32_t at);

/* The fault that caused this start, and its cartridge's place. */
int pcTakeFault(uint32_t *at);

void pcRestart(void);

#endif
