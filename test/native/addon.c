/* Calls translated kernels from Node, as host/kernels/glue.c does from XS, so that tests can run on the C. */
#include <node_api.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "crossing.h"

extern const PcUnit PC_UNIT;
PcId PC_UNIT_IDS[1 << 12];

static napi_env env;

/* The call in progress. A getter may start another. */
static struct Call {
  jmp_buf *escape;
  PcCopy *copies;
  char *free;
} call;

/* Leaves the call if script has thrown. */
static void check(napi_status status) {
  if (status != napi_ok) longjmp(*call.escape, 1);
}

static napi_valuetype typeOf(napi_value value) {
  napi_valuetype type;
  napi_typeof(env, value, &type);
  return type;
}

void pcThrow(int error, const char *format, ...) {
  char text[400];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  if (error == PC_RANGE_ERROR) napi_throw_range_error(env, NULL, text);
  else if (error == PC_TYPE_ERROR) napi_throw_type_error(env, NULL, text);
  else napi_throw_error(env, NULL, text);
  longjmp(*call.escape, 1);
}

void pcFail(const char *reason, const char *where) {
  pcThrow(PC_RANGE_ERROR, "%s, at %s", reason, where ? where : "no known line");
}

static napi_value valueOf(int kind, intptr_t number) {
  napi_value value = (napi_value)number;
  if (kind == PC_NUMBER) napi_create_int32(env, (int32_t)number, &value);
  else if (kind == PC_BOOLEAN) napi_get_boolean(env, number != 0, &value);
  else if (!number) napi_get_undefined(env, &value);
  return value;
}

static int32_t numberIn(napi_value value) {
  int32_t number;
  if (napi_get_value_int32(env, value, &number) == napi_ok) return number;
  check(napi_coerce_to_number(env, value, &value));
  napi_get_value_int32(env, value, &number);
  return number;
}

static int32_t booleanIn(napi_value value) {
  bool truth;
  napi_coerce_to_bool(env, value, &value);
  napi_get_value_bool(env, value, &truth);
  return truth;
}

static PcObject objectIn(napi_value value) {
  return typeOf(value) == napi_object ? (PcObject)value : NULL;
}

static PcArray arrayIn(napi_value value, PcId name, int kind) {
  static const napi_typedarray_type KINDS[] = {
      napi_int8_array, napi_uint8_array, napi_int16_array, napi_uint16_array,
      napi_int32_array};
  napi_typedarray_type found;
  size_t length;
  void *data;
  if (napi_get_typedarray_info(env, value, &found, &length, &data, NULL,
                               NULL) != napi_ok ||
      found != KINDS[kind - PC_INT8]) {
    pcThrow(PC_TYPE_ERROR, "%s is the wrong kind of array", PC_UNIT.names[name]);
  }
  return (PcArray){data, (uint32_t)length, (uint32_t)length};
}

static napi_value given(PcObject object) {
  if (!object) pcThrow(PC_TYPE_ERROR, "an object is undefined");
  return (napi_value)object;
}

static napi_value fieldOf(PcObject object, PcId name) {
  napi_value value;
  check(napi_get_named_property(env, given(object), PC_UNIT.names[name], &value));
  return value;
}

static int32_t set(PcObject object, PcId name, int kind, int32_t value) {
  check(napi_set_named_property(env, given(object), PC_UNIT.names[name],
                                valueOf(kind, value)));
  return value;
}

int32_t pcNumberOf(PcObject of, PcId name) { return numberIn(fieldOf(of, name)); }
int32_t pcBooleanOf(PcObject of, PcId name) { return booleanIn(fieldOf(of, name)); }
PcObject pcObjectOf(PcObject of, PcId name) { return objectIn(fieldOf(of, name)); }

PcArray pcArrayOf(PcObject of, PcId name, int kind) {
  return arrayIn(fieldOf(of, name), name, kind);
}

int32_t pcSetNumber(PcObject of, PcId name, int32_t value) {
  return set(of, name, PC_NUMBER, value);
}

int32_t pcSetBoolean(PcObject of, PcId name, int32_t value) {
  return set(of, name, PC_BOOLEAN, value);
}

int32_t pcLengthOf(PcObject list) {
  uint32_t length;
  if (napi_get_array_length(env, given(list), &length) != napi_ok) {
    pcThrow(PC_TYPE_ERROR, "a list is not an array");
  }
  return (int32_t)length;
}

PcObject pcItemOf(PcObject list, int32_t index) {
  napi_value item;
  if (index < 0 || index >= pcLengthOf(list)) {
    pcFail("an index is out of range", NULL);
  }
  napi_get_element(env, (napi_value)list, (uint32_t)index, &item);
  return objectIn(item);
}

int32_t pcIsSame(PcObject a, PcObject b) {
  bool same = a == b;
  if (a && b) napi_strict_equals(env, (napi_value)a, (napi_value)b, &same);
  return same;
}

static void *copyRecord(const PcShape *shape, PcObject object);

static void copyValue(const PcField *field, napi_value value, char *copy) {
  void *to = copy + field->offset;
  if (field->kind <= PC_BOOLEAN) {
    if (field->more) copy[field->more] = 0;
    *(int32_t *)to = (field->kind == PC_NUMBER ? numberIn : booleanIn)(value);
  } else if (field->kind == PC_RECORD) {
    *(void **)to = copyRecord(PC_UNIT.shapes + field->more, objectIn(value));
  } else if (field->kind == PC_OBJECT) {
    *(PcObject *)to = objectIn(value);
  } else if (typeOf(value) == napi_undefined) {
    *(PcArray *)to = (PcArray){NULL, 0, 0};
  } else {
    *(PcArray *)to = arrayIn(value, field->name, field->kind);
  }
}

static void *copyRecord(const PcShape *shape, PcObject object) {
  PcCopy *head = call.copies;
  for (; head; head = head->next) {
    if (head->shape == shape && pcIsSame(head->original, object)) return head + 1;
  }
  head = (PcCopy *)call.free;
  call.free += sizeof(PcCopy) + shape->bytes;
  for (int i = 0; i < shape->count; i++) {
    const PcField *field = shape->fields + i;
    napi_value value = object ? fieldOf(object, field->name) : valueOf(PC_VOID, 0);
    copyValue(field, value, (char *)(head + 1));
  }
  *head = (PcCopy){call.copies, object, shape};
  call.copies = head;
  return head + 1;
}

static void copyBack(void) {
  PcCopy *head = call.copies;
  for (call.copies = NULL; head; head = head->next) {
    const char *copy = (char *)(head + 1);
    for (int i = 0; i < head->shape->count; i++) {
      const PcField *field = head->shape->fields + i;
      if (field->kind > PC_BOOLEAN || !field->more || !copy[field->more]) continue;
      set(head->original, field->name, field->kind,
          *(const int32_t *)(copy + field->offset));
    }
  }
}

/* `values` starts with `this`. */
static napi_value run(const PcKernel *kernel, napi_value *values, char *room) {
  const PcShape *shape = kernel->shape;
  call.free = room + shape->bytes;
  for (int i = 0; i < shape->count; i++) {
    const PcField *field = shape->fields + i;
    napi_value value = values[i + (kernel->form == PC_FUNCTION)];
    if (field->kind <= PC_BOOLEAN && field->more && typeOf(value) == napi_undefined) {
      room[field->more] = 1;
      continue;
    }
    double exact;
    if (kernel->cut >= 0 && field->kind == PC_NUMBER &&
        (napi_get_value_double(env, value, &exact) != napi_ok ||
         exact != numberIn(value))) {
      napi_value both[] = {value, NULL};
      napi_create_string_utf8(env, PC_UNIT.names[field->name], NAPI_AUTO_LENGTH, both + 1);
      napi_value cutter = fieldOf((PcObject)values[0], (PcId)kernel->cut);
      check(napi_call_function(env, values[0], cutter, 2, both, &value));
    }
    copyValue(field, value, room);
  }
  return valueOf(kernel->result, kernel->run(room));
}

static napi_value enter(napi_env from, napi_callback_info info) {
  napi_value values[32];
  size_t count = 31;
  const PcKernel *kernel;
  env = from;
  napi_get_cb_info(env, info, &count, values + 1, values, (void **)&kernel);
  const struct Call outer = call;
  jmp_buf escape;
  /* Just the size that the table gives, so that ASan checks it. */
  char *volatile room = malloc(kernel->bytes);
  napi_value volatile result = NULL;
  napi_value volatile thrown = NULL;
  call = (struct Call){&escape, NULL, NULL};
  if (!setjmp(escape)) result = run(kernel, values, room);
  else napi_get_and_clear_last_exception(env, (napi_value *)&thrown);
  copyBack();
  if (thrown) napi_throw(env, thrown);
  free(room);
  call = outer;
  return result;
}

/* Each function's `isClosure` says that it is to be bound to its object. */
NAPI_MODULE_INIT() {
  for (PcId i = 0; i < PC_UNIT.nameCount; i++) PC_UNIT_IDS[i] = i;
  for (int i = 0; i < PC_UNIT.kernelCount; i++) {
    const PcKernel *kernel = PC_UNIT.kernels + i;
    napi_value function, isClosure;
    napi_create_function(env, kernel->name, NAPI_AUTO_LENGTH, enter,
                         (void *)kernel, &function);
    napi_get_boolean(env, kernel->form == PC_CLOSURE, &isClosure);
    napi_set_named_property(env, function, "isClosure", isClosure);
    napi_set_named_property(env, exports, kernel->name, function);
  }
  return exports;
}
