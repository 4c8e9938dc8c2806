/* XS's platform header for a bare RV32IMAC machine with picolibc. */
#ifndef POCOCASTER_RIG_PLATFORM_H
#define POCOCASTER_RIG_PLATFORM_H

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define mxParse 1
#define mxRun 1

/* As in the SDK's build for the RISC-V ESP32s. */
#define mxBoundsCheck 1
#define mxUnalignedAccess 0
#define mxMisalignedSettersCrash 1
#define mxIntegerDivideOverflowException 0

#define mxUseDefaultAbort 1
#define mxUseDefaultBuildKeys 1
#define mxUseDefaultChunkAllocation 1
#define mxUseDefaultMachinePlatform 1
#define mxUseDefaultParseScript 1
#define mxUseDefaultQueuePromiseJobs 1
#define mxUseDefaultSharedChunks 1
#define mxUseDefaultSlotAllocation 1

#define mxMachinePlatform \
  void *waiterCondition;  \
  void *waiterData;       \
  void *waiterLink;

/* picolibc 1.8's floor and ceil round the wrong way from 2²¹ to 2²². */
static inline double c_floor(double x) { return trunc(x) - (trunc(x) > x); }
static inline double c_ceil(double x) { return -c_floor(-x); }
#define c_floor c_floor
#define c_ceil c_ceil

/* The profiling build calls this before each bytecode. */
void rigStep(const void *code, const void *frame);

#endif
