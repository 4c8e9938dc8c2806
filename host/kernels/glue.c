/*
 * Copies a call's arguments from XS's slots into structs, and assigned fields
 * back. It reads the slots itself, because XS's C interface takes some 300
 * instructions a field. Nothing here allocates, so no array moves during a call.
 */
#include "glue.h"

#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#pragma GCC optimize("O2")
#endif

typedef struct {
  txMachine *the;
  const PcKernel *kernel;
  /* Where the next record's struct goes. */
  char *free;
  PcPin *pins;
  int recordCount, assignedCount;
  struct {
    txSlot *instance;
    void *copy;
    uint16_t type, isAssigned;
  } records[PC_MOST_RECORDS];
  struct {
    txSlot *slot;
    const int32_t *value;
    int kind;
  } assigned[PC_MOST_ASSIGNED];
} Call;

/* The call in progress. */
static Call *current;

/* Within `pcTry`: where to go when a kernel fails, and why it did. */
static c_jmp_buf *escape;
static const char *failure;

void pcFail(const char *reason, const char *where) {
  (void)where;
  failure = reason;
  if (escape) c_longjmp(*escape, 1);
  txMachine *the = current->the;
  mxRangeError("%s: %s", current->kernel->name, reason);
  for (;;) continue;
}

static PC_NORETURN void refuse(const PcField *field, const char *reason) {
  txMachine *the = current->the;
  mxTypeError("%s: %s %s", current->kernel->name, pcNames[field->name], reason);
  for (;;) continue;
}

/* A preloaded object that has been written lives on as a copy in RAM. */
PC_INLINE txSlot *instanceOf(const PcField *field, const txSlot *slot) {
  if (slot->kind != XS_REFERENCE_KIND) refuse(field, "is not an object");
  txSlot *instance = slot->value.reference;
  txSlot *alias = instance->ID ? current->the->aliasArray[instance->ID] : NULL;
  return alias ? alias : instance;
}

/* As `| 0` and `!!` are in script, but an object's `valueOf` is not called. */
static int32_t convert(const PcField *field, const txSlot *slot) {
  txSlot copy = *slot;
  if (copy.kind == XS_ACCESSOR_KIND) refuse(field, "is not a plain field");
  if (field->kind == PC_BOOLEAN) return fxToBoolean(current->the, &copy) != 0;
  return copy.kind == XS_REFERENCE_KIND ? 0 : fxToInteger(current->the, &copy);
}

/* A typed array's slots are its kind, its place in its buffer, and its buffer. */
PC_INLINE void readArray(txSlot *kind, PcArray *array) {
  txSlot *place = kind->next, *buffer = place->next;
  txSlot *memory = buffer->value.reference->next;
  txByte *data = memory->value.arrayBuffer.address;
  uint32_t length = (uint32_t)place->value.dataView.size;
  /* XS works out the size if the buffer is detached or can be resized. */
  if (!PC_LIKELY(data && memory->next->value.bufferInfo.maxLength < 0)) {
    length = (uint32_t)fxGetDataViewSize(NULL, place, buffer);
  }
  length >>= kind->value.typedArray.dispatch->shift;
  array->data = data + place->value.dataView.offset;
  array->length = length;
  array->writable = memory->flag & (XS_DONT_SET_FLAG | XS_MARK_FLAG) ? 0 : length;
}

static void *readRecord(Call *call, const PcField *field, txSlot *instance);

static void readList(Call *call, const PcField *field, const txSlot *slot,
                     PcList *list) {
  txSlot *items = instanceOf(field, slot)->next;
  if (!items || items->kind != XS_ARRAY_KIND) refuse(field, "is not an array");
  if (call->pins) refuse(field, "is a list, which a painter cannot keep");
  *list = (PcList){items, items->value.array.length, field->shape};
}

PC_INLINE void readValue(Call *call, const PcField *field, const txSlot *slot,
                         void *to) {
  static const txID CONSTRUCTORS[] = {_Int8Array, _Uint8Array, _Int16Array,
                                      _Uint16Array, _Int32Array};
  int kind = field->kind;
  if (PC_LIKELY(kind == PC_NUMBER && slot->kind == XS_INTEGER_KIND)) {
    *(int32_t *)to = slot->value.integer;
  } else if (kind >= PC_INT8) {
    txSlot *first =
        slot->kind == XS_REFERENCE_KIND ? slot->value.reference->next : NULL;
    if (!first || first->kind != XS_TYPED_ARRAY_KIND ||
        first->value.typedArray.dispatch->constructorID !=
            CONSTRUCTORS[kind - PC_INT8]) {
      refuse(field, "is not the right kind of typed array");
    }
    readArray(first, to);
    if (call->pins) *call->pins++ = (PcPin){to, slot->value.reference};
  } else if (kind == PC_RECORD) {
    *(void **)to = readRecord(call, field, instanceOf(field, slot));
  } else if (kind == PC_LIST) {
    readList(call, field, slot, to);
  } else if (slot->kind == XS_BOOLEAN_KIND) {
    *(int32_t *)to = slot->value.boolean != 0;
  } else {
    *(int32_t *)to = convert(field, slot);
  }
}

/*
 * An object's properties are a linked list. Fields are mostly in that order, so
 * each search goes on from the last. Returns whether any field is assigned.
 */
PC_INLINE int readFields(Call *call, const PcShape *shape, txSlot *instance,
                      char *copy) {
  int isAssigned = 0;
  txSlot *slot = instance->next;
  const PcField *field = shape->fields, *end = field + shape->count;
  for (; field != end; field++) {
    txID id = pcIds[field->name];
    while (slot && slot->ID != id) slot = slot->next;
    if (!slot || slot->flag & XS_INTERNAL_FLAG) {
      slot = fxOrdinaryGetProperty(call->the, instance, id, 0, XS_OWN);
      if (!slot) refuse(field, "is missing");
    }
    readValue(call, field, slot, copy + field->offset);
    if (field->use == PC_ASSIGNED) {
      if (slot->flag & (XS_DONT_SET_FLAG | XS_MARK_FLAG)) {
        refuse(field, "is read-only");
      }
      int i = call->assignedCount++;
      call->assigned[i].slot = slot;
      call->assigned[i].value = (int32_t *)(void *)(copy + field->offset);
      call->assigned[i].kind = field->kind;
      isAssigned = 1;
    }
    slot = slot->next;
  }
  return isAssigned;
}

/* An object that is reached twice has one copy, so that a write shows both ways. */
static void *readRecord(Call *call, const PcField *field, txSlot *instance) {
  const PcShape *shape = pcShapes + field->shape;
  int twin = -1;
  for (int i = 0; i < call->recordCount; i++) {
    if (PC_LIKELY(call->records[i].instance != instance)) continue;
    if (call->records[i].type == shape->type) return call->records[i].copy;
    if (twin < 0 || call->records[i].isAssigned) twin = i;
  }
  char *copy = call->free;
  call->free += shape->bytes;
  int isAssigned = readFields(call, shape, instance, copy);
  if (twin >= 0 && (isAssigned || call->records[twin].isAssigned)) {
    refuse(field, "is assigned as one type and passed as another");
  }
  int i = call->recordCount++;
  call->records[i].instance = instance;
  call->records[i].copy = copy;
  call->records[i].type = shape->type;
  call->records[i].isAssigned = (uint16_t)isAssigned;
  return copy;
}

void *pcReadItem(const PcList *list, uint32_t index, void *copy) {
  Call *call = current;
  txSlot *item = fxGetIndexProperty(call->the, list->items, index);
  if (!item || item->kind != XS_REFERENCE_KIND) {
    pcFail("an item of a list is not an object", NULL);
  }
  txSlot *instance = instanceOf(NULL, item);
  for (int i = 0; i < call->recordCount; i++) {
    if (call->records[i].instance == instance && call->records[i].isAssigned) {
      pcFail("an item of a list is also assigned", NULL);
    }
  }
  readFields(call, pcShapes + list->shape, instance, copy);
  return copy;
}

PC_INLINE void begin(Call *call, txMachine *the, const PcKernel *kernel) {
  call->the = the;
  call->kernel = kernel;
  call->pins = NULL;
  call->recordCount = call->assignedCount = 0;
  current = call;
}

/* Reads the kernel's parameters from `first` on, from the call's arguments from `from` on. */
PC_INLINE void readArguments(Call *call, int first, int from, char *memory) {
  txMachine *the = call->the;
  const PcShape *shape = pcShapes + call->kernel->shape;
  const PcField *field = shape->fields + first;
  call->free = memory + shape->bytes;
  for (int count = mxArgc; field != shape->fields + shape->count; field++) {
    readValue(call, field, from < count ? mxArgv(from) : &mxUndefined,
              memory + field->offset);
    from++;
  }
}

PC_INLINE void setSlot(txSlot *slot, int kind, int32_t value) {
  if (kind == PC_NUMBER) {
    slot->kind = XS_INTEGER_KIND;
    slot->value.integer = value;
  } else if (kind == PC_BOOLEAN) {
    slot->kind = XS_BOOLEAN_KIND;
    slot->value.boolean = value != 0;
  }
}

void pcCall(txMachine *the, int index) {
  const PcKernel *kernel = pcKernels + index;
  Call call;
  /* Calls never nest, and a board's stack is small. */
  static PcRoom room;
  begin(&call, the, kernel);
  readArguments(&call, 0, 0, (char *)&room);
  setSlot(mxResult, kernel->result, kernel->run(&room));
  for (int i = 0; i < call.assignedCount; i++) {
    setSlot(call.assigned[i].slot, call.assigned[i].kind,
            *call.assigned[i].value);
  }
}

const PcKernel *pcKernelOf(txMachine *the, txSlot *function) {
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
  for (int i = 0; i < PC_KERNELS; i++) {
    if (pcCallbacks[i] == callback) return pcKernels + i;
  }
  mxTypeError("a painter must be a kernel");
  return NULL;
}

int pcKeepArguments(txMachine *the, const PcKernel *kernel, int from,
                    void *memory, PcPin *pins) {
  Call call;
  begin(&call, the, kernel);
  call.pins = pins;
  readArguments(&call, 1, from, memory);
  return (int)(call.pins - pins);
}

void pcRefresh(const PcPin *pin) { readArray(pin->instance->next, pin->array); }

int pcCanMove(const PcPin *pin) {
  txSlot *buffer = pin->instance->next->next->next;
  return buffer->value.reference->next->kind == XS_ARRAY_BUFFER_KIND;
}

const char *pcTry(void (*work)(void *data), void *data) {
  c_jmp_buf jump;
  failure = NULL;
  if (!c_setjmp(jump)) {
    escape = &jump;
    work(data);
  }
  escape = NULL;
  return failure;
}
