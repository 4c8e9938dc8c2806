/* Calls translated kernels from XS. Kernels run on one thread. */
#ifndef POCOCASTER_GLUE_H
#define POCOCASTER_GLUE_H

#include "xsAll.h"

#include "crossing.h"

/* A unit, and the function that XS calls for each of its kernels. The build makes these. */
typedef struct {
  const PcUnit *unit;
  const txCallback *callbacks;
} PcCallbacks;

/* The engine's, and the game's if it has kernels; then NULL. */
extern const PcCallbacks *const pcUnits[];

/* An object that must outlive its call. If it is a typed array, `array` was read from it. */
typedef struct {
  PcArray *array;
  txSlot *instance;
} PcPin;

/* Runs a kernel on the current call's arguments. */
void pcCall(txMachine *the, const PcKernel *kernel);

/* Makes the current call give a function that calls `callback` for the call's argument. */
void pcMakeClosure(txMachine *the, txCallback callback);

/* The painter that a function value stands for, or NULL if it is script. */
const PcKernel *pcPainterOf(txSlot *function);

/*
 * Copies a painter's arguments, all but its band, into `memory`, from the current
 * call's argument `from` on. Lists what must be kept in `pins`, and returns their number.
 */
int pcKeepArguments(txMachine *the, const PcKernel *kernel, int from,
                    void *memory, PcPin *pins);

/* Points a kept array at its data again, which the collector may have moved. */
void pcRefresh(const PcPin *pin);

/* Whether the collector can move a kept array's data. */
int pcCanMove(const PcPin *pin);

/*
 * Calls `work`, which runs kernels itself. It throws nothing: it gives NULL, or
 * why one failed.
 */
const char *pcTry(txMachine *the, void (*work)(void *data), void *data);

#endif
