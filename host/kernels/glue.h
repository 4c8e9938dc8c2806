/* Calls translated kernels from XS. Kernels run on one thread, and never call script. */
#ifndef POCOCASTER_GLUE_H
#define POCOCASTER_GLUE_H

#include "xsAll.h"

#include "kernels.h"

/* The SDK numbers names when it links. A host that does so at run time defines these its own way. */
#ifndef PC_IDS_CONST
#define PC_IDS_CONST const
#define PC_ID(id) id
#endif

/* An array that must outlive its call, and the typed array that it was read from. */
typedef struct {
  PcArray *array;
  txSlot *instance;
} PcPin;

/* Runs kernel number `index` on the current call's arguments. */
void pcCall(txMachine *the, int index);

/* The kernel that a function value stands for. Throws if it is none. */
const PcKernel *pcKernelOf(txMachine *the, txSlot *function);

/*
 * Copies a kernel's arguments, all but its first, into `memory`, from the current
 * call's argument `from` on. Lists each array in `pins`, and returns their number.
 */
int pcKeepArguments(txMachine *the, const PcKernel *kernel, int from,
                    void *memory, PcPin *pins);

/* Points a kept array at its data again, which the collector may have moved. */
void pcRefresh(const PcPin *pin);

/* Whether the collector can move a kept array's data. */
int pcCanMove(const PcPin *pin);

/* Calls `work`, which runs kernels itself. Gives NULL, or why one failed: it throws nothing. */
const char *pcTry(void (*work)(void *data), void *data);

/* The build makes these: each field's name as XS knows it, and each kernel's callback. */
extern PC_IDS_CONST txID pcIds[];
extern const txCallback pcCallbacks[];

#endif
