/*
 * What the glue knows of XS's slots. It reads them itself, because XS's C
 * interface takes some 300 instructions a field.
 */
#ifndef POCOCASTER_SLOTS_H
#define POCOCASTER_SLOTS_H

#include "glue.h"

/* The order of an object's own slots is no part of XS's interface, so each new version needs a look. */
#if XS_MAJOR_VERSION < 13 || XS_MAJOR_VERSION > 17
#error "pococaster's glue has not been checked against this version of XS. Use the Moddable SDK that its README names, or a later pococaster."
#endif

#define PC_EXPECT(name, test) typedef char pcExpects_##name[(test) ? 1 : -1]
PC_EXPECT(a_name_to_fit_an_id, sizeof(txID) <= sizeof(PcId));
PC_EXPECT(integers_of_32_bits, sizeof(txInteger) == sizeof(int32_t));
PC_EXPECT(undefined_to_be_a_zeroed_slot, XS_UNDEFINED_KIND == 0);
PC_EXPECT(plain_values_to_come_first, XS_NUMBER_KIND == 4 &&
                                          XS_BOOLEAN_KIND < XS_NUMBER_KIND &&
                                          XS_INTEGER_KIND < XS_NUMBER_KIND);
PC_EXPECT(no_internal_slot_to_have_a_name,
          (int)XS_BEHAVIOR_COUNT <= (int)XS_SYMBOL_ID_COUNT);

/* A slot that is frozen, or in flash. */
#define PC_READ_ONLY (XS_DONT_SET_FLAG | XS_MARK_FLAG)

/* A preloaded object that has been written lives on as a copy in RAM. */
PC_INLINE txSlot *pcFirstSlot(txMachine *the, txSlot *instance) {
  if (PC_LIKELY(!instance->ID)) return instance->next;
  txSlot *alias = the->aliasArray[instance->ID];
  return (alias ? alias : instance)->next;
}

/* An object's own properties are a linked list. */
PC_INLINE txSlot *pcFind(txSlot *slot, PcId name) {
  while (slot && (PcId)slot->ID != name) slot = slot->next;
  return slot;
}

/* The slot that says what kind of typed array a value is, if it is this kind. */
PC_INLINE txSlot *pcTypedArray(const txSlot *value, int kind) {
  static const txID CONSTRUCTORS[] = {_Int8Array, _Uint8Array, _Int16Array,
                                      _Uint16Array, _Int32Array};
  if (value->kind != XS_REFERENCE_KIND) return NULL;
  txSlot *first = value->value.reference->next;
  return first && first->kind == XS_TYPED_ARRAY_KIND &&
                 first->value.typedArray.dispatch->constructorID ==
                     CONSTRUCTORS[kind - PC_INT8]
             ? first
             : NULL;
}

/* A typed array's slots are its kind, its place in its buffer, and its buffer. */
PC_INLINE txSlot *pcMemoryOf(txSlot *kind) {
  return kind->next->next->value.reference->next;
}

PC_INLINE void pcReadArray(txSlot *kind, PcArray *array) {
  txSlot *place = kind->next, *memory = pcMemoryOf(kind);
  txByte *data = memory->value.arrayBuffer.address;
  uint32_t length = (uint32_t)place->value.dataView.size;
  /* XS works out the size if the buffer is detached or can be resized. */
  if (!PC_LIKELY(data && memory->next->value.bufferInfo.maxLength < 0)) {
    length = (uint32_t)fxGetDataViewSize(NULL, place, place->next);
  }
  length >>= kind->value.typedArray.dispatch->shift;
  array->data = data + place->value.dataView.offset;
  array->length = length;
  array->writable = memory->flag & PC_READ_ONLY ? 0 : length;
}

#endif
