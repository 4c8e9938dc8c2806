/*
 * JavaScript's integer arithmetic and typed arrays, for translated kernels.
 * Nothing here is undefined in C for any input. With PC_TRAP, as in the tests, a
 * result that leaves 32 bits ends the call; without it, the result wraps.
 */
#ifndef POCOCASTER_ARITHMETIC_H
#define POCOCASTER_ARITHMETIC_H

/*
 * The SDK builds for size, which would leave calls in the inner loops. It also has gcc
 * share out the registers over a whole function, so that a loop's values go on the stack.
 */
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#pragma GCC optimize("O2", "inline-functions", "no-tree-loop-distribute-patterns")
#pragma GCC optimize("ira-region=mixed", "ira-loop-pressure", "web", "no-schedule-insns")
#define PC_PRAGMA(words) _Pragma(#words)
#define PC_UNROLL(times) PC_PRAGMA(GCC unroll times)
/* Hides where a run's pointer came from, or gcc would add its offset again for each element. */
#define PC_KEEP(pointer) __asm__("" : "+r"(pointer))
#else
#define PC_UNROLL(times)
#define PC_KEEP(pointer)
#endif

#if defined(__GNUC__) && !defined(__clang__)
/* A kernel's functions may have the names of C's own, such as `sin`. */
#pragma GCC diagnostic ignored "-Wbuiltin-declaration-mismatch"
#endif

#ifndef _MSC_VER
/* A variable may be only set, as when it holds a record whose fields go unused. */
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-value"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#endif

#include <string.h>

#include "crossing.h"

#define PC_TEXT(line) #line
#define PC_LINE(line) PC_TEXT(line)
#if PC_TRAP
#define PC_HERE __FILE__ ":" PC_LINE(__LINE__)
#else
#define PC_HERE NULL
#endif

/* A function for each reason, so that a check costs a device one branch and one call. */
#define PC_FAILURE(name, reason) \
  static PC_NORETURN void name(const char *where) { pcFail(reason, where); }
PC_FAILURE(pcFailIndex, "an index is out of range")
PC_FAILURE(pcFailWrite, "an index is out of range, or its array is read-only")
PC_FAILURE(pcFailDivisor, "a divisor is zero")
PC_FAILURE(pcFailDepth, "calls nest too deeply")
PC_FAILURE(pcFailResult, "a function ended without a result")

/* Numbers */

PC_INLINE int32_t pcWrapAdd(int32_t a, int32_t b) {
  return (int32_t)((uint32_t)a + (uint32_t)b);
}

PC_INLINE int32_t pcWrapSub(int32_t a, int32_t b) {
  return (int32_t)((uint32_t)a - (uint32_t)b);
}

PC_INLINE int32_t pcWrapMul(int32_t a, int32_t b) {
  return (int32_t)((uint32_t)a * (uint32_t)b);
}

PC_INLINE int32_t pcShl(int32_t a, int32_t by) {
  return (int32_t)((uint32_t)a << (by & 31));
}

PC_INLINE int32_t pcShr(int32_t a, int32_t by) { return a >> (by & 31); }

PC_INLINE int32_t pcWrapUshr(int32_t a, int32_t by) {
  return (int32_t)((uint32_t)a >> (by & 31));
}

#if PC_TRAP
PC_INLINE int32_t pcNarrow(int64_t exact, const char *where) {
  if (exact != (int32_t)exact) pcFail("a result leaves 32 bits", where);
  return (int32_t)exact;
}
#define pcAdd(a, b) pcNarrow((int64_t)(a) + (b), PC_HERE)
#define pcSub(a, b) pcNarrow((int64_t)(a) - (b), PC_HERE)
#define pcMul(a, b) pcNarrow((int64_t)(a) * (b), PC_HERE)
#define pcUshr(a, by) pcNarrow((uint32_t)pcWrapUshr(a, by), PC_HERE)
#else
#define pcAdd pcWrapAdd
#define pcSub pcWrapSub
#define pcMul pcWrapMul
#define pcUshr pcWrapUshr
#endif

PC_INLINE int32_t pcDivideSlowly(int32_t a, int32_t b, const char *where) {
  if (b == 0) pcFailDivisor(where);
  uint32_t size = a < 0 ? 0 - (uint32_t)a : (uint32_t)a;
  uint32_t quotient = size / (0 - (uint32_t)b);
  return (int32_t)(a < 0 ? quotient : 0 - quotient);
}

/* A divisor that is not positive is rare, so the usual one takes one test. */
PC_INLINE int32_t pcDivide(int32_t a, int32_t b, const char *where) {
  return PC_LIKELY(b > 0) ? a / b : pcDivideSlowly(a, b, where);
}
#define pcIdiv(a, b) pcDivide(a, b, PC_HERE)

PC_INLINE int32_t pcRemainder(int32_t a, int32_t b, const char *where) {
  if (PC_LIKELY(b > 0 || b < -1)) return a % b;
  if (b == 0) pcFailDivisor(where);
  return 0;
}
#define pcMod(a, b) pcRemainder(a, b, PC_HERE)

PC_INLINE int32_t pcScale(int32_t a, int32_t b, int32_t divisor,
                          const char *where) {
  if (divisor == 0) pcFailDivisor(where);
  int64_t product = (int64_t)a * b;
  /* A 32-bit processor takes a library call to divide 64 bits. */
  if (product == (int32_t)product && divisor != -1) {
    return (int32_t)product / divisor;
  }
  return (int32_t)(product / divisor);
}
#define pcImuldiv(a, b, divisor) pcScale(a, b, divisor, PC_HERE)

PC_INLINE int32_t pcHighProduct(int32_t a, int32_t b) {
  return (int32_t)(((int64_t)a * b) >> 32);
}

PC_INLINE int32_t pcMin(int32_t a, int32_t b) { return a < b ? a : b; }

PC_INLINE int32_t pcMax(int32_t a, int32_t b) { return a > b ? a : b; }

PC_INLINE int32_t pcSign(int32_t a) { return (a > 0) - (a < 0); }

#if PC_TRAP
PC_INLINE int64_t pcMagnitude(int64_t a) { return a < 0 ? -a : a; }
#define pcAbs(a) pcNarrow(pcMagnitude(a), PC_HERE)
#else
PC_INLINE int32_t pcAbs(int32_t a) { return a < 0 ? pcWrapSub(0, a) : a; }
#endif

PC_INLINE int32_t pcClz32(int32_t a) {
#ifdef _MSC_VER
  int32_t zeros = 32;
  for (uint32_t rest = (uint32_t)a; rest; rest >>= 1) zeros--;
  return zeros;
#else
  return a ? __builtin_clz((uint32_t)a) : 32;
#endif
}

/* Records */

/* Assigns to a field of a copy, and tells the glue to copy that back. */
#define pcAssign(record, field, value) \
  ((record)->field = (value), (record)->_##field = 1, (record)->field)

/* The same in a painter, whose copies are thrown away. */
#define pcScratch(record, field, value) ((record)->field = (value))

/* The object that a copy was made from. */
#define pcOriginal(record) (((PcCopy *)(void *)(record) - 1)->original)

/* Recursion */

enum { PC_MOST_DEPTH = 16 };
static int pcDepth;
#define pcEnter() (++pcDepth > PC_MOST_DEPTH ? pcFailDepth(PC_HERE) : (void)0)

/* Arrays */

/* Whether the elements from `first` to `first + span` are all below `limit`. */
PC_INLINE int pcFits(uint32_t limit, int32_t first, int32_t span) {
  return (uint32_t)first < limit && (uint32_t)span < limit - (uint32_t)first;
}

/* The sum of two unsigned spans, or the largest if that is too large. */
PC_INLINE int32_t pcSpan(int32_t a, int32_t b) {
  uint32_t sum = (uint32_t)a + (uint32_t)b;
  return sum < (uint32_t)a ? -1 : (int32_t)sum;
}

/* A place as `fill` and `copyWithin` take it: a negative one counts from the end. */
static int32_t pcPlace(int32_t at, uint32_t length) {
  return at < 0 ? pcMax(at + (int32_t)length, 0) : pcMin(at, (int32_t)length);
}

typedef uint32_t PC_ALIASED PcWord;

/*
 * Peek and Poke check nothing: `data` points at element `first` of a run that
 * was checked whole. A long fill writes whole words.
 */
#define PC_ELEMENT(Name, type, ones)                                           \
  typedef type PC_ALIASED Pc##Name;                                            \
  PC_INLINE int32_t pcPeek##Name(Pc##Name *data, int32_t first, int32_t at) {  \
    return data[(uint32_t)at - (uint32_t)first];                               \
  }                                                                            \
  PC_INLINE int32_t pcPoke##Name(Pc##Name *data, int32_t first, int32_t at,    \
                                 int32_t value) {                              \
    data[(uint32_t)at - (uint32_t)first] = (type)value;                        \
    return value;                                                              \
  }                                                                            \
  PC_INLINE int32_t pcGet##Name(PcArray array, int32_t at,                     \
                                const char *where) {                           \
    if ((uint32_t)at >= array.length) pcFailIndex(where);                      \
    return pcPeek##Name(array.data, 0, at);                                    \
  }                                                                            \
  PC_INLINE int32_t pcSet##Name(PcArray array, int32_t at, int32_t value,      \
                                const char *where) {                           \
    if ((uint32_t)at >= array.writable) pcFailWrite(where);                    \
    return pcPoke##Name(array.data, 0, at, value);                             \
  }                                                                            \
  static void pcSpread##Name(Pc##Name *at, Pc##Name *end, type value) {        \
    uint32_t word = ((uint32_t)value & (0xffffffffu / ones)) * ones;           \
    for (; (uintptr_t)at & 3 && at != end; at++) *at = value;                  \
    size_t bytes = (size_t)((char *)end - (char *)at);                         \
    PcWord *to = (PcWord *)(void *)at;                                         \
    for (PcWord *last = to + bytes / 32 * 8; to != last; to += 8) {            \
      to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = word;    \
    }                                                                          \
    if (bytes & 16) to[0] = to[1] = to[2] = to[3] = word, to += 4;             \
    if (bytes & 8) to[0] = to[1] = word, to += 2;                              \
    if (bytes & 4) *to++ = word;                                               \
    for (at = (Pc##Name *)(void *)to; at != end; at++) *at = value;            \
  }                                                                            \
  static PC_RARE void pcFillSlowly##Name(PcArray array, int32_t value,         \
                                         int32_t from, int32_t to,             \
                                         const char *where) {                  \
    from = pcPlace(from, array.length), to = pcPlace(to, array.length);        \
    if (from >= to) return;                                                    \
    if (!array.writable) pcFailWrite(where);                                   \
    Pc##Name *data = array.data;                                               \
    pcSpread##Name(data + from, data + to, (type)value);                       \
  }                                                                            \
  PC_INLINE void pcFill##Name(PcArray array, int32_t value, int32_t from,      \
                              int32_t to, const char *where) {                 \
    Pc##Name *data = array.data;                                               \
    if (!PC_LIKELY(from >= 0 && (uint32_t)to <= array.writable)) {             \
      pcFillSlowly##Name(array, value, from, to, where);                       \
    } else if (to - from > 8) {                                                \
      pcSpread##Name(data + from, data + to, (type)value);                     \
    } else {                                                                   \
      while (from < to) data[from++] = (type)value;                            \
    }                                                                          \
  }                                                                            \
  static void pcCopyWithin##Name(PcArray array, int32_t to, int32_t from,      \
                                 int32_t end, const char *where) {             \
    to = pcPlace(to, array.length), from = pcPlace(from, array.length);        \
    int32_t count = pcMin(pcPlace(end, array.length) - from,                   \
                          (int32_t)array.length - to);                         \
    if (count <= 0) return;                                                    \
    if (!array.writable) pcFailWrite(where);                                   \
    Pc##Name *data = array.data;                                               \
    if (to + count <= from || from + count <= to) {                            \
      memcpy(data + to, data + from, (size_t)count * sizeof(type));            \
    } else if (to < from) {                                                    \
      for (int32_t i = 0; i < count; i++) data[to + i] = data[from + i];       \
    } else {                                                                   \
      while (count--) data[to + count] = data[from + count];                   \
    }                                                                          \
  }

PC_ELEMENT(Int8, int8_t, 0x01010101u)
PC_ELEMENT(Uint8, uint8_t, 0x01010101u)
PC_ELEMENT(Int16, int16_t, 0x00010001u)
PC_ELEMENT(Uint16, uint16_t, 0x00010001u)
PC_ELEMENT(Int32, int32_t, 1u)

#define pcGet(Name, array, at) pcGet##Name(array, at, PC_HERE)
#define pcSet(Name, array, at, value) pcSet##Name(array, at, value, PC_HERE)
#define pcFill(Name, array, value, from, to) \
  pcFill##Name(array, value, from, to, PC_HERE)
#define pcCopyWithin(Name, array, to, from, end) \
  pcCopyWithin##Name(array, to, from, end, PC_HERE)

/* One of the records, of so many words each, that lie in an array. */
PC_INLINE PcInt32 *pcFindRecord(PcArray words, int32_t at, uint32_t size,
                                const char *where) {
  if ((uint32_t)at >= words.writable / size) pcFailIndex(where);
  return (PcInt32 *)words.data + (uint32_t)at * size;
}
#define pcRecordAt(words, at, size) pcFindRecord(words, at, size, PC_HERE)

#endif
