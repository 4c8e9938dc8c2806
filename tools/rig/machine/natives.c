/* Binds script to the engine's C by name, which the SDK's linker does at build time. */
#include "glue.h"
#include "rig.h"

#define SCREEN(each) \
  each(create) each(begin) each(fill) each(paint) each(end) each(takePaintTime)
#define DECLARE(name) void xs_pc_screen_##name(txMachine *the);
#define LIST(name) {"xs_pc_screen_" #name, xs_pc_screen_##name},

SCREEN(DECLARE)

static const struct {
  const char *name;
  txCallback callback;
} methods[] = {SCREEN(LIST)};

static void native(txMachine *the) {
  const char *name = fxToString(the, mxArgv(0));
  txCallback callback = NULL;
  for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
    if (!strcmp(name, methods[i].name)) callback = methods[i].callback;
  }
  for (int i = 0; i < PC_KERNELS; i++) {
    if (!strcmp(name + strlen("xs_pc_"), pcKernels[i].name)) {
      callback = pcCallbacks[i];
    }
  }
  if (!callback) mxReferenceError("there is no C function %s", name);
  fxNewHostFunction(the, callback, 0, XS_NO_ID, XS_NO_ID);
  mxPullSlot(mxResult);
}

void rigAddNatives(txMachine *the) {
  for (int i = 0; i < PC_NAMES; i++) pcIds[i] = fxID(the, (char *)pcNames[i]);
  fxNewHostFunction(the, native, 1, XS_NO_ID, XS_NO_ID);
  mxPush(mxGlobal);
  mxSetID(fxID(the, "native"));
  mxPop();
}
