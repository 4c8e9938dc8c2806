/*
 * What translated kernels and the glue round them have in common. The glue copies
 * a call's records into structs, as the tables here describe them, and reaches
 * the other objects where they lie.
 */
#ifndef POCOCASTER_CROSSING_H
#define POCOCASTER_CROSSING_H

#include <stddef.h>
#include <stdint.h>

#ifdef _MSC_VER /* mcsim on Windows */
#define PC_ALIASED
#else
/* Two typed arrays of different kinds may share their memory. */
#define PC_ALIASED __attribute__((may_alias))
#endif

/* A word of a `Records`. A record of a kernel's own may point to one. */
typedef int32_t PC_ALIASED PcInt32;

#ifdef _MSC_VER /* mcsim on Windows */
#define PC_NORETURN __declspec(noreturn)
#define PC_INLINE static __forceinline
#define PC_PURE
#define PC_RARE
#define PC_APART
#define PC_LIKELY(test) (test)
#else
#define PC_NORETURN __attribute__((noreturn, cold))
#define PC_INLINE static inline __attribute__((always_inline))
#define PC_PURE __attribute__((pure))
#define PC_RARE __attribute__((cold, noinline))
#define PC_APART __attribute__((noinline))
#define PC_LIKELY(test) __builtin_expect(!!(test), 1)
#endif

/* The SDK numbers names when it links. A host that does so at run time defines these its own way. */
#ifndef PC_IDS_CONST
#define PC_IDS_CONST const
#define PC_ID(id) id
#endif

/* The name of a field, as the host knows it. */
typedef uint32_t PcId;

/* An object or a list in the host's heap. NULL is `undefined`. */
typedef struct PcHeapObject *PcObject;

/* A typed array. `writable` is its length, or 0 if it is read-only. */
typedef struct {
  void *data;
  uint32_t length, writable;
} PcArray;

/* src/paint/band.ts. It is the same in every unit, because the screen fills it in. */
typedef struct {
  PcArray pixels;
  int32_t left, top, right, bottom, origin, stride, isSwapped;
} PcBandRecord;

enum {
  PC_NUMBER,
  PC_BOOLEAN,
  PC_VOID,
  PC_RECORD,
  PC_OBJECT,
  PC_INT8,
  PC_UINT8,
  PC_INT16,
  PC_UINT16,
  PC_INT32
};

/*
 * An argument, or a field of a record. `name` is a place in the unit's names.
 * For a record, `more` is a place in its shapes. For a number or a boolean it is
 * 0, or the offset of a byte that says whether the field has been assigned, or
 * whether the argument was left out.
 */
typedef struct {
  uint16_t name, offset, more, kind;
} PcField;

/* The fields of a record that one kernel uses; and after those, again, the ones that it may assign. */
typedef struct {
  const PcField *fields;
  uint16_t count, assignedCount, bytes;
} PcShape;

/* Each record's struct comes after one of these. */
typedef struct PcCopy {
  struct PcCopy *next;
  PcObject original;
  const PcShape *shape;
} PcCopy;

/* Where a kernel finds its `this`: nowhere, in the call, or bound to its function. */
enum { PC_FUNCTION, PC_METHOD, PC_CLOSURE };

typedef struct PcUnit PcUnit;

/*
 * `bytes` is the room that its arguments take, with every record that they lead
 * to, and `pins` is how many arrays, records and objects are among those.
 * `cut` is the name of the method that makes its arguments whole, or −1.
 */
typedef struct {
  const PcUnit *unit;
  const char *name;
  intptr_t (*run)(void *arguments);
  const PcShape *shape;
  uint16_t bytes, pins;
  int16_t cut;
  uint8_t form, result;
} PcKernel;

/*
 * One translation: the engine's, or a game's. Its painters are its first kernels.
 * `room` is large enough for any call's copies.
 */
struct PcUnit {
  const PcKernel *kernels;
  const PcShape *shapes;
  const char *const *names;
  PC_IDS_CONST PcId *ids;
  void *room;
  uint16_t painterCount, kernelCount, nameCount;
};

/* A struct's size, rounded up so that another can follow it. */
#define PC_ROOM(type) \
  ((sizeof(type) + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *))

enum { PC_ERROR, PC_RANGE_ERROR, PC_TYPE_ERROR };

/* The glue supplies the rest. `where` is the source's file and line in a test build, or NULL. */
PC_NORETURN void pcFail(const char *reason, const char *where);
PC_NORETURN void pcThrow(int error, const char *format, ...);

PC_PURE int32_t pcNumberOf(PcObject object, PcId name);
PC_PURE int32_t pcBooleanOf(PcObject object, PcId name);
PC_PURE PcObject pcObjectOf(PcObject object, PcId name);
PcArray pcArrayOf(PcObject object, PcId name, int kind);
int32_t pcSetNumber(PcObject object, PcId name, int32_t value);
int32_t pcSetBoolean(PcObject object, PcId name, int32_t value);
PC_PURE int32_t pcLengthOf(PcObject list);
PcObject pcItemOf(PcObject list, int32_t index);

/* On XS an object has one address. */
#if PC_HANDLES
int32_t pcIsSame(PcObject a, PcObject b);
#else
#define pcIsSame(a, b) ((a) == (b))
#endif

#endif
