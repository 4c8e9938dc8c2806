/*
 * What translated kernels and the glue round them have in common. The glue copies
 * a call's arguments into structs, as the tables here describe them.
 */
#ifndef POCOCASTER_CROSSING_H
#define POCOCASTER_CROSSING_H

#include <stddef.h>
#include <stdint.h>

#ifdef _MSC_VER /* mcsim on Windows */
#define PC_NORETURN __declspec(noreturn)
#define PC_INLINE static __forceinline
#define PC_LIKELY(test) (test)
#else
#define PC_NORETURN __attribute__((noreturn, cold))
#define PC_INLINE static inline __attribute__((always_inline))
#define PC_LIKELY(test) __builtin_expect(!!(test), 1)
#endif

/* A typed array. `writable` is its length, or 0 if it is read-only. */
typedef struct {
  void *data;
  uint32_t length, writable;
} PcArray;

/* An array of records. `items` is the glue's own. */
typedef struct {
  void *items;
  uint32_t length, shape;
} PcList;

enum {
  PC_NUMBER,
  PC_BOOLEAN,
  PC_VOID,
  PC_RECORD,
  PC_LIST,
  PC_INT8,
  PC_UINT8,
  PC_INT16,
  PC_UINT16,
  PC_INT32
};

/* What a kernel does with a field. One that it cuts, with `| 0`, may hold any number. */
enum { PC_READ, PC_CUT, PC_ASSIGNED };

/* An argument, or a field of a record. `name` and `shape` are places in the tables below. */
typedef struct {
  uint16_t name, offset, shape;
  uint8_t kind, use;
} PcField;

/* The fields of a record that one kernel uses. Shapes of one `type` share a struct. */
typedef struct {
  const PcField *fields;
  uint16_t count, bytes, type;
} PcShape;

/* `bytes` and `arrays` count its arguments, and every record that they lead to. */
typedef struct {
  const char *name;
  int32_t (*run)(void *arguments);
  uint16_t shape, bytes, arrays;
  uint8_t result;
} PcKernel;

/* A struct's size, rounded up so that another can follow it. */
#define PC_ROOM(type) \
  ((sizeof(type) + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *))

extern const PcKernel pcKernels[];
extern const PcShape pcShapes[];
extern const char *const pcNames[];

/* The glue supplies these. `where` is the source's file and line in a test build, or NULL. */
PC_NORETURN void pcFail(const char *reason, const char *where);
void *pcReadItem(const PcList *list, uint32_t index, void *copy);

#endif
