/*
 * Calls translated kernels from Node, as host/kernels/glue.c does from XS, so that
 * tests can run on the C. It is stricter: a fraction is an error, unless it is cut.
 */
#include <math.h>
#include <node_api.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include "kernels.h"

static napi_env env;
static const PcKernel *kernel;
static jmp_buf escape;
static char *freeRoom;
static int recordCount;
static struct {
  napi_value object;
  const PcShape *shape;
  char *copy;
} records[PC_MOST_RECORDS];

void pcFail(const char *reason, const char *where) {
  char text[400];
  snprintf(text, sizeof text, "%s: %s, at %s", kernel->name, reason,
           where ? where : "a place that this build does not keep");
  napi_throw_range_error(env, NULL, text);
  longjmp(escape, 1);
}

static void refuse(const PcField *field, const char *reason) {
  char text[200];
  snprintf(text, sizeof text, "%s: %s %s", kernel->name, pcNames[field->name],
           reason);
  napi_throw_type_error(env, NULL, text);
  longjmp(escape, 1);
}

static int isAssigned(const PcShape *shape) {
  for (int i = 0; i < shape->count; i++) {
    if (shape->fields[i].use == PC_ASSIGNED) return 1;
  }
  return 0;
}

static int isSame(napi_value a, napi_value b) {
  bool same;
  napi_strict_equals(env, a, b, &same);
  return same;
}

static void readValue(const PcField *field, napi_value value, char *copy);

static void readFields(const PcShape *shape, napi_value object, char *copy) {
  for (int i = 0; i < shape->count; i++) {
    const PcField *field = shape->fields + i;
    napi_value name, value;
    bool isOwn = false;
    napi_create_string_utf8(env, pcNames[field->name], NAPI_AUTO_LENGTH, &name);
    napi_has_own_property(env, object, name, &isOwn);
    if (!isOwn) refuse(field, "is missing");
    napi_get_property(env, object, name, &value);
    readValue(field, value, copy);
  }
}

static char *readRecord(const PcField *field, napi_value object) {
  const PcShape *shape = pcShapes + field->shape;
  for (int i = 0; i < recordCount; i++) {
    if (!isSame(object, records[i].object)) continue;
    if (records[i].shape->type == shape->type) return records[i].copy;
    if (isAssigned(shape) || isAssigned(records[i].shape)) {
      refuse(field, "is assigned as one type and passed as another");
    }
  }
  char *copy = freeRoom;
  freeRoom += shape->bytes;
  records[recordCount].object = object;
  records[recordCount].shape = shape;
  records[recordCount++].copy = copy;
  readFields(shape, object, copy);
  return copy;
}

static void readValue(const PcField *field, napi_value value, char *copy) {
  static const napi_typedarray_type KINDS[] = {
      napi_int8_array, napi_uint8_array, napi_int16_array, napi_uint16_array,
      napi_int32_array};
  void *to = copy + field->offset;
  napi_valuetype type;
  napi_typeof(env, value, &type);
  if (field->kind == PC_BOOLEAN) {
    bool truth;
    napi_coerce_to_bool(env, value, &value);
    napi_get_value_bool(env, value, &truth);
    *(int32_t *)to = truth;
  } else if (field->kind == PC_NUMBER) {
    double exact = NAN;
    napi_coerce_to_number(env, value, &value);
    napi_get_value_double(env, value, &exact);
    napi_get_value_int32(env, value, to);
    if (field->use != PC_CUT && (type != napi_number || exact != *(int32_t *)to)) {
      refuse(field, "is not a 32-bit integer");
    }
  } else if (type != napi_object) {
    refuse(field, "is not an object");
  } else if (field->kind == PC_RECORD) {
    *(void **)to = readRecord(field, value);
  } else if (field->kind == PC_LIST) {
    PcList *list = to;
    *list = (PcList){value, 0, field->shape};
    if (napi_get_array_length(env, value, &list->length) != napi_ok) {
      refuse(field, "is not an array");
    }
  } else {
    napi_typedarray_type kind;
    size_t length;
    void *data;
    if (napi_get_typedarray_info(env, value, &kind, &length, &data, NULL,
                                 NULL) != napi_ok ||
        kind != KINDS[field->kind - PC_INT8]) {
      refuse(field, "is not the right kind of typed array");
    }
    *(PcArray *)to = (PcArray){data, (uint32_t)length, (uint32_t)length};
  }
}

void *pcReadItem(const PcList *list, uint32_t index, void *copy) {
  napi_value item;
  napi_valuetype type;
  napi_get_element(env, list->items, index, &item);
  napi_typeof(env, item, &type);
  if (type != napi_object) pcFail("an item of a list is not an object", NULL);
  for (int i = 0; i < recordCount; i++) {
    if (isAssigned(records[i].shape) && isSame(item, records[i].object)) {
      pcFail("an item of a list is also assigned", NULL);
    }
  }
  readFields(pcShapes + list->shape, item, copy);
  return copy;
}

static napi_value valueOf(int kind, int32_t number) {
  napi_value value;
  if (kind == PC_NUMBER) napi_create_int32(env, number, &value);
  else if (kind == PC_BOOLEAN) napi_get_boolean(env, number != 0, &value);
  else napi_get_undefined(env, &value);
  return value;
}

static napi_value run(napi_value *arguments, char *room) {
  const PcShape *shape = pcShapes + kernel->shape;
  recordCount = 0;
  freeRoom = room + shape->bytes;
  for (int i = 0; i < shape->count; i++) {
    readValue(shape->fields + i, arguments[i], room);
  }
  int32_t result = kernel->run(room);
  for (int i = 0; i < recordCount; i++) {
    for (int j = 0; j < records[i].shape->count; j++) {
      const PcField *field = records[i].shape->fields + j;
      if (field->use != PC_ASSIGNED) continue;
      int32_t value = *(int32_t *)(records[i].copy + field->offset);
      napi_set_named_property(env, records[i].object, pcNames[field->name],
                              valueOf(field->kind, value));
    }
  }
  return valueOf(kernel->result, result);
}

static napi_value call(napi_env given, napi_callback_info info) {
  napi_value arguments[32];
  size_t count = sizeof arguments / sizeof *arguments;
  env = given;
  napi_get_cb_info(env, info, &count, arguments, NULL, (void **)&kernel);
  /* Just the size that the table gives, so that ASan checks it. */
  char *volatile room = malloc(kernel->bytes);
  napi_value volatile result = NULL;
  if (!setjmp(escape)) result = run(arguments, room);
  free(room);
  return result;
}

NAPI_MODULE_INIT() {
  for (int i = 0; i < PC_KERNELS; i++) {
    napi_value function;
    napi_create_function(env, pcKernels[i].name, NAPI_AUTO_LENGTH, call,
                         (void *)(pcKernels + i), &function);
    napi_set_named_property(env, exports, pcKernels[i].name, function);
  }
  return exports;
}
