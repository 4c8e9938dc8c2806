/*
 * Gives kernels their arguments. A record is copied into a struct, and the fields
 * that were assigned are copied back. Any other object is used where it lies.
 * No array moves during a call: see `runScript`.
 */
#include <stdarg.h>

#include "mc.defines.h"
#include "slots.h"

#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#pragma GCC optimize("O2")
#endif

extern const PcCallbacks pcEngineCallbacks, pcGameCallbacks;

const PcCallbacks *const pcUnits[] = {&pcEngineCallbacks,
#if MODDEF_POCOCASTER_GAMEKERNELS
                                      &pcGameCallbacks,
#endif
                                      NULL};

/* The call in progress. */
static struct Call {
  txMachine *the;
  const PcKernel *kernel;
  /* The records that have been copied, and where the next goes. */
  PcCopy *copies;
  char *free;
  PcPin *pins;
  /* Within `pcTry`: where to go when a kernel fails. */
  c_jmp_buf *escape;
  /* Whether a getter has given an object, which only the C may now hold. */
  int holdsObject;
} call;

static char failure[128];
static const txSlot UNDEFINED;

static void copyBack(void);

/* Failing */

void pcThrow(int error, const char *format, ...) {
  static const txError ERRORS[] = {XS_UNKNOWN_ERROR, XS_RANGE_ERROR,
                                   XS_TYPE_ERROR};
  txMachine *the = call.the;
  copyBack();
  va_list values;
  va_start(values, format);
  c_vsnprintf(failure, sizeof failure, format, values);
  va_end(values);
  if (call.escape) c_longjmp(*call.escape, 1);
  fxThrowMessage(the, NULL, 0, ERRORS[error], "%s", failure);
  for (;;) continue;
}

void pcFail(const char *reason, const char *where) {
  (void)where;
  pcThrow(PC_RANGE_ERROR, "%s", reason);
}

static PC_NORETURN void refuse(PcId name, const char *reason) {
  pcThrow(PC_TYPE_ERROR, "%s %s", fxGetKeyName(call.the, (txID)name), reason);
}

/* What only script can do */

/* A value, and perhaps the object and the name that it belongs to. */
typedef struct {
  txSlot value, *instance;
  PcId name;
} Job;

typedef void (*Work)(txMachine *the, Job *job);

/* Not inlined, so that its large frame has left the stack before an error is passed on. */
static PC_RARE int throws(Work work, Job *job) {
  txMachine *the = call.the;
  volatile int hasThrown = 0;
  mxTry(the) { work(the, job); }
  mxCatch(the) { hasThrown = 1; }
  return hasThrown;
}

/*
 * Has XS do what needs more than a slot's value: call a getter, look in a
 * prototype, add a field. That may call a kernel, so this call's copies are kept
 * aside. Collecting slots moves nothing, but making a string or an array could:
 * so the collector is off if the job can run a game's code, or if it could free
 * what a getter has made.
 */
static void runScript(Work work, Job *job, int runsCode) {
  txMachine *the = call.the;
  const struct Call outer = call;
  const int wasCollecting = the->collectFlag & XS_COLLECTING_FLAG;
  const size_t bytes = runsCode && call.kernel ? call.kernel->bytes : 0;
  void *const aside = bytes ? c_malloc(bytes) : NULL;
  if (bytes && !aside) pcFail("out of memory", NULL);
  if (aside) c_memcpy(aside, outer.kernel->unit->room, bytes);
  call.escape = NULL;
  const int isSafe = !runsCode && !call.holdsObject;
  fxEnableGarbageCollection(the, wasCollecting && isSafe);
  const int hasThrown = throws(work, job);
  fxEnableGarbageCollection(the, wasCollecting);
  call = outer;
  if (aside) c_memcpy(outer.kernel->unit->room, aside, bytes);
  c_free(aside);
  if (!hasThrown) return;
  if (call.escape) pcThrow(PC_ERROR, "a getter threw");
  mxPush(mxException);
  copyBack();
  mxPull(mxException);
  fxJump(the);
}

static void getField(txMachine *the, Job *job) {
  mxPushReference(job->instance);
  mxGetID((txID)job->name);
  job->value = *the->stack;
  mxPop();
}

static void setField(txMachine *the, Job *job) {
  mxPushSlot(&job->value);
  mxPushReference(job->instance);
  mxSetID((txID)job->name);
  mxPop();
}

static void cutValue(txMachine *the, Job *job) {
  mxPushSlot(&job->value);
  job->value.value.integer = fxToInteger(the, the->stack);
  mxPop();
}

/* Has the kernel's own method make an argument whole: see `@cut` in docs/contributing/translator.md. */
static void cutByMethod(txMachine *the, Job *job) {
  const PcKernel *kernel = call.kernel;
  mxPushReference(job->instance);
  mxDub();
  mxGetID((txID)kernel->unit->ids[kernel->cut]);
  mxCall();
  mxPushSlot(&job->value);
  mxPushStringX((txString)kernel->unit->names[job->name]);
  mxRunCount(2);
  job->value.value.integer = fxToInteger(the, the->stack);
  mxPop();
}

/* Values */

/* The value of a field that is not a plain one of the object's own. */
static const txSlot *fetch(txSlot *instance, PcId name) {
  static txSlot fetched;
  if (!instance) refuse(name, "cannot be read: its object is undefined");
  Job job = {.instance = instance, .name = name};
  runScript(getField, &job, 1);
  fetched = job.value;
  if (fetched.kind == XS_REFERENCE_KIND) call.holdsObject = 1;
  return &fetched;
}

PC_INLINE const txSlot *fieldOf(PcObject object, PcId name) {
  txSlot *instance = (txSlot *)object;
  txSlot *slot = object ? pcFind(pcFirstSlot(call.the, instance), name) : NULL;
  return PC_LIKELY(slot && slot->kind != XS_ACCESSOR_KIND)
             ? slot
             : fetch(instance, name);
}

/* As `| 0`. */
static int32_t cut(const txSlot *slot) {
  Job job = {.value = *slot};
  if (slot->kind <= XS_NUMBER_KIND) return fxToInteger(call.the, &job.value);
  runScript(cutValue, &job, 1);
  return job.value.value.integer;
}

PC_INLINE int32_t numberIn(const txSlot *slot) {
  return PC_LIKELY(slot->kind == XS_INTEGER_KIND) ? slot->value.integer
                                                  : cut(slot);
}

PC_INLINE int32_t booleanIn(const txSlot *slot) {
  if (PC_LIKELY(slot->kind == XS_BOOLEAN_KIND)) return slot->value.boolean != 0;
  txSlot copy = *slot;
  return fxToBoolean(call.the, &copy) != 0;
}

PC_INLINE PcObject objectIn(const txSlot *slot) {
  return slot->kind == XS_REFERENCE_KIND ? (PcObject)slot->value.reference
                                         : NULL;
}

static PC_NORETURN void refuseArray(PcId name) {
  refuse(name, "is not the kind of typed array that its type says");
}

/* Objects that are used where they lie */

int32_t pcNumberOf(PcObject object, PcId name) {
  return numberIn(fieldOf(object, name));
}

int32_t pcBooleanOf(PcObject object, PcId name) {
  return booleanIn(fieldOf(object, name));
}

PcObject pcObjectOf(PcObject object, PcId name) {
  return objectIn(fieldOf(object, name));
}

PcArray pcArrayOf(PcObject object, PcId name, int kind) {
  PcArray array;
  txSlot *first = pcTypedArray(fieldOf(object, name), kind);
  if (!first) refuseArray(name);
  pcReadArray(first, &array);
  return array;
}

PC_INLINE void setSlot(txSlot *slot, int kind, int32_t value) {
  if (kind == PC_NUMBER) {
    slot->kind = XS_INTEGER_KIND;
    slot->value.integer = value;
  } else {
    slot->kind = XS_BOOLEAN_KIND;
    slot->value.boolean = value != 0;
  }
}

/* Assigns to a field that is missing, frozen, still in flash, or has a setter. */
static void store(txSlot *instance, PcId name, int kind, int32_t value) {
  if (!instance) refuse(name, "cannot be set: its object is undefined");
  Job job = {.instance = instance, .name = name};
  setSlot(&job.value, kind, value);
  int runsCode = instance->flag & XS_EXOTIC_FLAG;
  if (!runsCode) {
    txSlot *found =
        fxOrdinaryGetProperty(call.the, instance, (txID)name, 0, XS_ANY);
    runsCode = found && found->kind == XS_ACCESSOR_KIND;
  }
  runScript(setField, &job, runsCode);
}

/* `slot` is the field's, if the object has it. */
PC_INLINE int32_t assign(txSlot *instance, txSlot *slot, PcId name, int kind,
                         int32_t value) {
  if (PC_LIKELY(slot && slot->kind <= XS_NUMBER_KIND &&
                !(slot->flag & PC_READ_ONLY))) {
    setSlot(slot, kind, value);
  } else {
    store(instance, name, kind, value);
  }
  return value;
}

PC_INLINE int32_t set(PcObject object, PcId name, int kind, int32_t value) {
  txSlot *instance = (txSlot *)object;
  txSlot *slot = object ? pcFind(pcFirstSlot(call.the, instance), name) : NULL;
  return assign(instance, slot, name, kind, value);
}

int32_t pcSetNumber(PcObject object, PcId name, int32_t value) {
  return set(object, name, PC_NUMBER, value);
}

int32_t pcSetBoolean(PcObject object, PcId name, int32_t value) {
  return set(object, name, PC_BOOLEAN, value);
}

PC_INLINE txSlot *itemsOf(PcObject list) {
  txSlot *items = list ? pcFirstSlot(call.the, (txSlot *)list) : NULL;
  if (!items || items->kind != XS_ARRAY_KIND) {
    pcThrow(PC_TYPE_ERROR, "a list is not an array");
  }
  return items;
}

int32_t pcLengthOf(PcObject list) {
  return (int32_t)itemsOf(list)->value.array.length;
}

PcObject pcItemOf(PcObject list, int32_t index) {
  txSlot *items = itemsOf(list);
  if ((uint32_t)index >= items->value.array.length) {
    pcFail("an index is out of range", NULL);
  }
  txSlot *item = fxGetIndexProperty(call.the, items, (txIndex)index);
  return item ? objectIn(item) : NULL;
}

/* Records that are copied */

static void *makeCopy(const PcShape *shape, txSlot *instance);

/* An object that is reached twice has one copy, so that a write shows both ways. */
PC_INLINE void *copyRecord(const PcShape *shape, txSlot *instance) {
  for (PcCopy *head = call.copies; head; head = head->next) {
    if (head->original == (PcObject)instance && head->shape == shape) {
      return head + 1;
    }
  }
  return makeCopy(shape, instance);
}

/*
 * A field that holds no record or array gives an empty one: script would fail only
 * if it used that field, so the copy must not.
 */
PC_INLINE void copyValue(const PcUnit *unit, const PcField *field,
                         const txSlot *slot, char *copy) {
  void *to = copy + field->offset;
  int kind = field->kind;
  if (kind >= PC_INT8) {
    txSlot *first = pcTypedArray(slot, kind);
    if (PC_LIKELY(first)) {
      pcReadArray(first, to);
      if (call.pins) *call.pins++ = (PcPin){to, slot->value.reference};
    } else if (slot->kind == XS_UNDEFINED_KIND) {
      *(PcArray *)to = (PcArray){NULL, 0, 0};
    } else {
      refuseArray(unit->ids[field->name]);
    }
  } else if (kind == PC_RECORD) {
    *(void **)to =
        copyRecord(unit->shapes + field->more, (txSlot *)objectIn(slot));
  } else if (kind == PC_OBJECT) {
    PcObject object = *(PcObject *)to = objectIn(slot);
    if (call.pins && object) *call.pins++ = (PcPin){NULL, (txSlot *)object};
  } else {
    *(int32_t *)to = kind == PC_NUMBER ? numberIn(slot) : booleanIn(slot);
  }
}

static void *makeCopy(const PcShape *shape, txSlot *instance) {
  PcCopy *head = (PcCopy *)(void *)call.free;
  char *copy = (char *)(head + 1);
  call.free = copy + shape->bytes;
  const PcField *field = shape->fields, *end = field + shape->count;
  for (int i = shape->assignedCount; i--;) copy[end[i].more] = 0;
  if (call.pins && instance) *call.pins++ = (PcPin){NULL, instance};
  *head = (PcCopy){call.copies, (PcObject)instance, shape};
  call.copies = head;

  /* Fields are mostly in their declared order, so each search goes on from the last. */
  const PcUnit *unit = call.kernel->unit;
  const PcId *ids = unit->ids;
  txSlot *next = instance ? pcFirstSlot(call.the, instance) : NULL;
  for (; field != end; field++) {
    PcId name = ids[field->name];
    const txSlot *slot = pcFind(next, name);
    if (PC_LIKELY(slot && slot->kind != XS_ACCESSOR_KIND)) {
      next = slot->next;
      if (PC_LIKELY(slot->kind == XS_INTEGER_KIND && field->kind == PC_NUMBER)) {
        *(int32_t *)(void *)(copy + field->offset) = slot->value.integer;
        continue;
      }
    } else {
      slot = instance ? fieldOf((PcObject)instance, name) : &UNDEFINED;
    }
    copyValue(unit, field, slot, copy);
  }
  return copy;
}

static void copyBack(void) {
  PcCopy *head = call.copies;
  call.copies = NULL;
  for (; head; head = head->next) {
    const PcShape *shape = head->shape;
    if (!shape->assignedCount) continue;
    const char *copy = (char *)(head + 1);
    const PcId *ids = call.kernel->unit->ids;
    txSlot *instance = (txSlot *)head->original;
    txSlot *next = instance ? pcFirstSlot(call.the, instance) : NULL;
    const PcField *field = shape->fields + shape->count;
    for (const PcField *end = field + shape->assignedCount; field != end; field++) {
      if (!copy[field->more]) continue;
      PcId name = ids[field->name];
      int32_t value = *(const int32_t *)(const void *)(copy + field->offset);
      txSlot *slot = pcFind(next, name);
      if (slot) {
        next = slot->next;
        assign(instance, slot, name, field->kind, value);
      } else {
        set(head->original, name, field->kind, value);
      }
    }
  }
}

/* Calls */

static void copyOddNumber(const PcField *field, const txSlot *slot,
                          txSlot *self, char *memory) {
  int32_t *to = (int32_t *)(void *)(memory + field->offset);
  if (field->more && slot->kind == XS_UNDEFINED_KIND) {
    memory[field->more] = 1;
  } else if (field->kind == PC_BOOLEAN) {
    *to = booleanIn(slot);
  } else if (call.kernel->cut < 0) {
    *to = cut(slot);
  } else {
    Job job = {*slot, self, field->name};
    runScript(cutByMethod, &job, 1);
    *to = job.value.value.integer;
  }
}

PC_INLINE void copyArgument(const PcUnit *unit, const PcField *field,
                            const txSlot *slot, txSlot *self, char *memory) {
  if (field->kind <= PC_BOOLEAN) {
    if (field->more) memory[field->more] = 0;
    if (PC_LIKELY(slot->kind == XS_INTEGER_KIND && field->kind == PC_NUMBER)) {
      *(int32_t *)(void *)(memory + field->offset) = slot->value.integer;
    } else {
      copyOddNumber(field, slot, self, memory);
    }
    return;
  }
  if (field->kind != PC_OBJECT && slot->kind != XS_REFERENCE_KIND) {
    refuse(unit->ids[field->name], "is not an object");
  }
  copyValue(unit, field, slot, memory);
}

PC_INLINE void begin(txMachine *the, const PcKernel *kernel, char *memory,
                     PcPin *pins) {
  call.the = the;
  call.kernel = kernel;
  call.copies = NULL;
  call.free = memory + kernel->shape->bytes;
  call.pins = pins;
  call.holdsObject = 0;
}

void pcCall(txMachine *the, const PcKernel *kernel) {
  const PcUnit *unit = kernel->unit;
  char *memory = unit->room;
  const PcField *field = kernel->shape->fields;
  const PcField *end = field + kernel->shape->count;
  txSlot *self = NULL;
  begin(the, kernel, memory, NULL);
  if (kernel->form != PC_FUNCTION) {
    self = kernel->form == PC_METHOD
               ? (txSlot *)objectIn(mxThis)
               : mxFunctionInstanceHome(mxFunction->value.reference)
                     ->value.home.object;
    if (!self) pcThrow(PC_TYPE_ERROR, "%s needs its object", kernel->name);
    *(void **)(void *)(memory + field->offset) =
        field->kind == PC_OBJECT ? self
                                 : copyRecord(unit->shapes + field->more, self);
    field++;
  }
  for (int i = 0, count = mxArgc; field != end; field++, i++) {
    copyArgument(unit, field, i < count ? mxArgv(i) : &UNDEFINED, self, memory);
  }
  intptr_t result = kernel->run(memory);
  if (kernel->result <= PC_BOOLEAN) {
    setSlot(mxResult, kernel->result, (int32_t)result);
  } else if (result) {
    mxResult->kind = XS_REFERENCE_KIND;
    mxResult->value.reference = (txSlot *)result;
  }
  if (call.copies) copyBack();
}

void pcMakeClosure(txMachine *the, txCallback callback) {
  txSlot *function = fxNewHostFunction(the, callback, 0, XS_NO_ID, XS_NO_ID);
  mxFunctionInstanceHome(function)->value.home.object =
      mxArgv(0)->value.reference;
  mxPullSlot(mxResult);
}

/* Painters */

const PcKernel *pcPainterOf(txSlot *function) {
  txCallback callback = NULL;
#if mxHostFunctionPrimitive
  if (function->kind == XS_HOST_FUNCTION_KIND) {
    callback = function->value.hostFunction.builder->callback;
  }
#endif
  if (function->kind == XS_REFERENCE_KIND) {
    txSlot *code = function->value.reference->next;
    if (code && (code->kind == XS_CALLBACK_KIND ||
                 code->kind == XS_CALLBACK_X_KIND)) {
      callback = code->value.callback.address;
    }
  }
  for (const PcCallbacks *const *each = pcUnits; *each; each++) {
    const PcUnit *unit = (*each)->unit;
    for (int i = 0; i < unit->painterCount; i++) {
      if ((*each)->callbacks[i] == callback) return unit->kernels + i;
    }
  }
  return NULL;
}

int pcKeepArguments(txMachine *the, const PcKernel *kernel, int from,
                    void *memory, PcPin *pins) {
  begin(the, kernel, memory, pins);
  for (int i = 1; i < kernel->shape->count; i++, from++) {
    copyArgument(kernel->unit, kernel->shape->fields + i,
                 from < mxArgc ? mxArgv(from) : &UNDEFINED, NULL, memory);
  }
  return (int)(call.pins - pins);
}

void pcRefresh(const PcPin *pin) {
  pcReadArray(pin->instance->next, pin->array);
}

int pcCanMove(const PcPin *pin) {
  return pin->array &&
         pcMemoryOf(pin->instance->next)->kind == XS_ARRAY_BUFFER_KIND;
}

const char *pcTry(txMachine *the, void (*work)(void *data), void *data) {
  c_jmp_buf jump;
  const char *volatile outcome = failure;
  call = (struct Call){.the = the, .escape = &jump};
  if (!c_setjmp(jump)) {
    work(data);
    outcome = NULL;
  }
  call.escape = NULL;
  return outcome;
}
