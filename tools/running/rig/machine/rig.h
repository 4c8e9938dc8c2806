/* What the parts of the emulated machine ask of each other. */
#ifndef POCOCASTER_RIG_H
#define POCOCASTER_RIG_H

#include "xsAll.h"
#include "xsScript.h"

/* Instructions that a soft-float wrapper adds to a call: see soft-float.S. */
#define WRAPPER_INSTRUCTIONS 5

typedef struct {
  uint32_t instructions, floatOps, bytes;
} Cost;

extern uint32_t rigFloatOps, rigMallocBytes;

/* The running totals. They wrap, so only differences mean anything. */
static inline __attribute__((always_inline)) Cost rigCost(txMachine *the) {
  Cost cost;
  __asm__ volatile("csrr %0, minstret" : "=r"(cost.instructions) : : "memory");
  cost.floatOps = rigFloatOps;
  cost.instructions -= cost.floatOps * WRAPPER_INSTRUCTIONS;
  cost.bytes = the->currentHeapCount * sizeof(txSlot) + the->currentChunksSize +
               rigMallocBytes;
  return cost;
}

/* main.c */
void rigWrite(const char *format, ...);
void *rigReadFile(txMachine *the, const char *path, txInteger *size);

/* modules.c: the bytecode of every module, end to end. */
#define CODE_BYTES (1 << 20)
extern txByte rigCode[CODE_BYTES];
txByte *rigNextOpcode(txByte *code);

/* natives.c */
void rigAddNatives(txMachine *the);

/* screen.c: the pixels painted, what their painters cost, and that with the rig's own work. */
typedef struct {
  uint32_t pixels, instructions, withCopying;
} Painting;

extern Painting rigPainting;

void rigOpenPoco(txMachine *the);
void rigBegin(txMachine *the);
void rigEnd(txMachine *the);
void rigHashPixels(txMachine *the);
void rigCastRays(txMachine *the);

/* A line of a module's JavaScript. Only the profiling build knows any. */
typedef struct {
  const char *module;
  uint16_t line;
} Place;

/* profile.c */
void rigProfileModule(txMachine *the, const char *name, txByte *start, txByte *end);
void rigProfileStart(void);
void rigProfileStop(const char *label);
/* The line that is paying for what runs now. */
Place rigPlace(void);
/* Does work of the rig's own, for which no line pays. */
void rigProfileAside(void (*work)(txMachine *));

/* faults.c */
#define STACK_OVERFLOW "XS's stack overflows: the calls go too deep, or have too many arguments"
void rigFail(Place place, const char *why);
void rigFailWithException(txMachine *the);

/* memory.c */
void rigActAsBoard(txMachine *the);
void rigNoteMemory(txMachine *the);
/* Fails if the stack has outgrown a board's. */
void rigCheckStack(void);

#endif
