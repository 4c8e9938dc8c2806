/*
 * Follows the memory that a game would hold on a board. The profiling build
 * collects garbage whenever more than ever might be live, even in the middle of
 * a frame, and logs each new peak with the line that reached it.
 */
#include <malloc.h>

#include "rig.h"

/* No slot has this kind, so the stack's deepest use shows. */
#define UNTOUCHED 0x7f
/* A call leaves no more than a slot or two unwritten. */
#define GUARD_SLOTS 3

/* A peak between two collections may be missed by this much, or by a 16th. */
#define SLOT_STEP 64
#define BYTE_STEP 1024

typedef struct {
  int32_t slots, chunks, outside;
} Memory;

/* A board's stack is the slots from `stackStart` down to `stackEnd`. */
static txSlot *stackStart, *stackEnd;
/* `inFlash` is what there was before the game started. The others leave that out. */
static Memory inFlash, live, most;
static uint32_t mallocBytesSeen;

/* Chunks are only counted by a collection that moves them. */
static void collect(txMachine *the, txFlag compact) {
  txFlag flags = the->collectFlag;
  the->collectFlag |= XS_COLLECTING_FLAG;
  fxCollect(the, compact);
  the->collectFlag = flags;
  live.slots = the->currentHeapCount - inFlash.slots;
  if (compact) live.chunks = the->currentChunksSize - inFlash.chunks;
  live.outside = mallinfo().uordblks - inFlash.outside;
  mallocBytesSeen = rigMallocBytes;
}

static void notePeak(void) {
  if (live.slots <= most.slots && live.chunks <= most.chunks &&
      live.outside <= most.outside) {
    return;
  }
  if (live.slots > most.slots) most.slots = live.slots;
  if (live.chunks > most.chunks) most.chunks = live.chunks;
  if (live.outside > most.outside) most.outside = live.outside;
  Place place = rigPlace();
  rigWrite("peak\t%ld\t%ld\t%ld\t%s\t%u\n", most.slots, most.chunks,
           most.outside, place.module ? place.module : "", place.line);
}

/*
 * Takes the slots of a board's stack. What is in the heaps by now is preloaded there, and so in flash.
 * XS borrows its stack's far end to convert numbers and to match regular expressions. That
 * is no use of the stack, so the rig's is left its size, and only a board's part is watched.
 */
void rigActAsBoard(txMachine *the) {
  txInteger slots = fxToInteger(the, mxArgv(0));
  collect(the, XS_COMPACT_FLAG);
  inFlash = live;
  live = (Memory){0};
  stackStart = the->stack;
  txInteger most = (stackStart - the->stackBottom) / 2;
  stackEnd = stackStart - (slots < most ? slots : most);
  for (txSlot *slot = stackEnd - GUARD_SLOTS; slot < stackStart; slot++) {
    slot->kind = UNTOUCHED;
  }
}

void rigCheckStack(void) {
  for (int i = 1; stackEnd && i <= GUARD_SLOTS; i++) {
    if (stackEnd[-i].kind != UNTOUCHED) rigFail(rigPlace(), STACK_OVERFLOW);
  }
}

/* Logs what is live now, and the most that the stack has held. */
void rigNoteMemory(txMachine *the) {
  collect(the, XS_COMPACT_FLAG);
  notePeak();
  rigCheckStack();
  txSlot *deepest = stackEnd;
  while (deepest->kind == UNTOUCHED) deepest++;
  rigWrite("live\t%ld\t%ld\t%ld\t%d\n", live.slots, live.chunks, live.outside,
           stackStart - deepest);
}

#if PROFILE

static int mayPass(int32_t count, int32_t peak, int32_t step) {
  return count > peak + (peak / 16 > step ? peak / 16 : step);
}

static void checkSlots(txMachine *the) {
  collect(the, 0);
  notePeak();
}

static txSize wantedBytes;

static void checkChunks(txMachine *the) {
  collect(the, XS_COMPACT_FLAG);
  live.chunks += wantedBytes;
  notePeak();
}

/* XS may collect inside each of these three, so it is safe to do so just before. */

txSlot *__real_fxNewSlot(txMachine *the);
void *__real_fxNewChunk(txMachine *the, txSize size);
void *__real_fxNewGrowableChunk(txMachine *the, txSize size, txSize capacity);

txSlot *__wrap_fxNewSlot(txMachine *the) {
  if (stackStart &&
      (rigMallocBytes - mallocBytesSeen > BYTE_STEP ||
       mayPass(the->currentHeapCount - inFlash.slots, most.slots, SLOT_STEP))) {
    rigProfileAside(checkSlots);
  }
  return __real_fxNewSlot(the);
}

static void beforeChunk(txMachine *the, txSize size) {
  wantedBytes = size;
  if (stackStart && mayPass(the->currentChunksSize - inFlash.chunks + size,
                            most.chunks, BYTE_STEP)) {
    rigProfileAside(checkChunks);
  }
}

void *__wrap_fxNewChunk(txMachine *the, txSize size) {
  beforeChunk(the, size);
  return __real_fxNewChunk(the, size);
}

void *__wrap_fxNewGrowableChunk(txMachine *the, txSize size, txSize capacity) {
  beforeChunk(the, size);
  return __real_fxNewGrowableChunk(the, size, capacity);
}

#endif
