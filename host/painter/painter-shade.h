/* Light, distance and colour, as in src/paint/shade.ts. */
#ifndef POCOCASTER_PAINTER_SHADE_H
#define POCOCASTER_PAINTER_SHADE_H

#include "painter-state.h"

INLINE int32_t dimming(const int32_t *camera, int32_t depth) {
  int32_t fog = camera[Camera_FogDistance], reach = camera[Camera_GlowReach];
  int32_t dim = depth >> FIXED_BITS;
  if (fog > 0) dim = depth < fog ? depth * FULL_LIGHT / fog : FULL_LIGHT;
  else if (dim > MAX_DIMMING) dim = MAX_DIMMING;
  if (depth < reach) dim -= (reach - depth) * camera[Camera_Glow] / reach;
  return dim;
}

INLINE int32_t darknessOf(const PcScene *scene, uint32_t cell) {
  int32_t light = cell < scene->lightCount ? scene->light[cell] : FULL_LIGHT;
  return light < FULL_LIGHT ? FULL_LIGHT - light : 0;
}

/* With green moved to the high half, one product scales all three channels. */
#define SPREAD 0x07e0f81fu
#define SPREAD_HALVES 0x02008010u

INLINE uint32_t spread(int32_t colour) {
  uint32_t low = (uint32_t)colour & 0xffff;
  return (low | low << 16) & SPREAD;
}

INLINE uint32_t blend(uint32_t from, uint32_t to, uint32_t amount) {
  return ((from * BLEND_FULL + (to - from) * amount + SPREAD_HALVES) >> 5) &
         SPREAD;
}

#endif
