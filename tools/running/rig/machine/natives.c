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
  /* A kernel's is named for its unit and for itself. */
  const PcCallbacks *own = pcUnits[!strncmp(name, "xs_pcGame_", 10)];
  for (int i = 0; !callback && own && i < own->unit->kernelCount; i++) {
    if (!strcmp(strchr(name + 3, '_') + 1, own->unit->kernels[i].name)) {
      callback = own->callbacks[i];
    }
  }
  if (!callback) mxReferenceError("there is no C function %s", name);
  fxNewHostFunction(the, callback, 0, XS_NO_ID, XS_NO_ID);
  mxPullSlot(mxResult);
}

void rigAddNatives(txMachine *the) {
  for (const PcCallbacks *const *each = pcUnits; *each; each++) {
    const PcUnit *unit = (*each)->unit;
    for (int i = 0; i < unit->nameCount; i++) {
      unit->ids[i] = fxID(the, (char *)unit->names[i]);
    }
  }
  fxNewHostFunction(the, native, 1, XS_NO_ID, XS_NO_ID);
  mxPush(mxGlobal);
  mxSetID(fxID(the, "native"));
  mxPop();
}
