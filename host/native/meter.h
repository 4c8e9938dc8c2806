#ifndef POCOCASTER_METER_H
#define POCOCASTER_METER_H

#include <stdint.h>

/* A clock that wraps: use only the difference between two readings. */
uint32_t pcMicroseconds(void);

#endif
