/* Ends a program that has failed. The log's last entry says where, and the rest of it why. */
#include "rig.h"

void rigFail(Place place, const char *why) {
  rigWrite("fault\t%s\t%u\n%.3000s", place.module ? place.module : "",
           place.line, why);
  exit(0);
}

void __wrap_fxAbort(txMachine *the, int status) {
  rigFail(rigPlace(),
          status == XS_STACK_OVERFLOW_EXIT ? STACK_OVERFLOW
          : status == XS_NOT_ENOUGH_MEMORY_EXIT ? "XS runs out of memory"
                                                : "XS aborts");
}

/* The latest error, and where it was made. By the time it arrives, a `finally` may have run. */
static txSlot *madeError;
static Place madeAt;

void __real_fxCaptureErrorStack(txMachine *the, txSlot *error, txSlot *frame);

void __wrap_fxCaptureErrorStack(txMachine *the, txSlot *error, txSlot *frame) {
  madeError = error;
  madeAt = rigPlace();
  __real_fxCaptureErrorStack(the, error, frame);
}

void rigFailWithException(txMachine *the) {
  Place place = rigPlace();
  mxPush(mxException);
  txSlot *first = mxIsReference(the->stack) ? the->stack->value.reference->next : NULL;
  if (first && first->kind == XS_ERROR_KIND) {
    if (first == madeError) place = madeAt;
    mxGetID(mxID(_stack));
  }
  rigFail(place, fxToString(the, the->stack));
}
