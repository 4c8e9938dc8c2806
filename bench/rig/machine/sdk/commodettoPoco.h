/* As much of Poco's interface as host/native/binding.c uses. screen.c stands in for it. */
#include <stdint.h>

typedef int16_t PocoCoordinate;
typedef uint16_t PocoDimension, PocoColor, PocoPixel;

typedef struct PocoRecord {
  PocoCoordinate x, y;
  PocoDimension w, h, width, height;
  int flags, rowBytes;
  void *next;
  char *displayListEnd;
} *Poco;

enum { kPocoFlagDidBegin = 1, kPocoOpaque = 255 };

/* A portrait panel turned to landscape, as on every board. Areas are kept as the app gives them. */
#define kPocoRotation 90
#define rotateCoordinatesAndDimensions(...)
#define unrotateCoordinatesAndDimensions(...)

#define kCommodettoBitmapRGB565BE 1
#define kPocoPixelFormat 0

extern struct PocoRecord rigPoco;
#define xsmcGetHostDataPoco(slot) (&rigPoco)
#define PocoHold(the, poco, slot)
#define PocoDisableGC(poco)

typedef void (*PocoRenderExternal)(Poco poco, uint8_t *data, PocoPixel *pixels,
                                   PocoDimension length, PocoDimension rows,
                                   uint8_t phase);

void PocoRectangleFill(Poco poco, PocoColor colour, uint8_t blend,
                       PocoCoordinate x, PocoCoordinate y, PocoDimension width,
                       PocoDimension height);
void PocoDrawExternal(Poco poco, PocoRenderExternal paint, uint8_t *data,
                      uint8_t size, PocoCoordinate x, PocoCoordinate y,
                      PocoDimension width, PocoDimension height);
