/* As much of Poco's interface as host/native/screen-poco.c uses. screen.c stands in for it. */
#include <stdint.h>

typedef int16_t PocoCoordinate;
typedef uint16_t PocoDimension, PocoPixel;

typedef struct PocoRecord {
  PocoCoordinate x, y;
  PocoDimension w, h, width, height;
  int flags, rowBytes;
} *Poco;

enum { kPocoFlagDidBegin = 1 };

/* 90, as on every board, or 0. Areas are kept as the app gives them. */
extern int rigRotation;
#define kPocoRotation rigRotation
#define rotateCoordinatesAndDimensions(...)
#define unrotateCoordinatesAndDimensions(...)

#define kCommodettoBitmapRGB565BE 1
#define kPocoPixelFormat 0

extern struct PocoRecord rigPoco;
#define xsmcGetHostDataPoco(slot) (&rigPoco)

typedef void (*PocoRenderExternal)(Poco poco, uint8_t *data, PocoPixel *pixels,
                                   PocoDimension length, PocoDimension rows,
                                   uint8_t phase);

void PocoDrawExternal(Poco poco, PocoRenderExternal paint, uint8_t *data,
                      uint8_t size, PocoCoordinate x, PocoCoordinate y,
                      PocoDimension width, PocoDimension height);
