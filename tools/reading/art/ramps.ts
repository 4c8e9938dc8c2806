/** The built-in palette: fourteen ramps, which together fit a pack's 255 colours. */
import { rgb, toRgb24 } from "../../../src/numbers/colour.js";

/** Colours as 0xRRGGBB, from dark to light. Each is exact in RGB565. */
export type Ramp = readonly number[];

function ramp(steps: number, ...stops: number[]): Ramp {
  return Array.from({ length: steps }, (_, step) => {
    const place = (step * (stops.length - 1)) / (steps - 1);
    const stop = Math.min(Math.floor(place), stops.length - 2);
    const channel = (shift: number) => {
      const from = (stops[stop] >> shift) & 255;
      const to = (stops[stop + 1] >> shift) & 255;
      return Math.round(from + (to - from) * (place - stop));
    };
    return toRgb24(rgb(channel(16), channel(8), channel(0)));
  });
}

// Shadows lean to violet and highlights to yellow, as they do by firelight.
/** The kit's colours. Art that keeps to them loses nothing to a pack's palette. */
export const Ramps = {
  stone: ramp(20, 0x181420, 0x544848, 0x94806c, 0xd0b890, 0xfff0c8),
  slate: ramp(18, 0x101020, 0x30405c, 0x587490, 0x90b0c0, 0xd8f0f0),
  sand: ramp(20, 0x281418, 0x6c4430, 0xb08050, 0xe0b878, 0xfff0c0),
  brick: ramp(18, 0x200c18, 0x642828, 0xa84c34, 0xd88450, 0xf8c890),
  wood: ramp(20, 0x180c10, 0x4c2818, 0x885028, 0xbc8040, 0xe8b868),
  moss: ramp(16, 0x081418, 0x204428, 0x4c7c30, 0x8cb040, 0xd8e880),
  iron: ramp(18, 0x080810, 0x303440, 0x606878, 0xa0acb8, 0xffffff),
  gold: ramp(16, 0x381808, 0x905010, 0xe09c18, 0xffd848, 0xffffd0),
  bone: ramp(16, 0x281c20, 0x706050, 0xb8a888, 0xe8e0c0, 0xfffff0),
  crimson: ramp(16, 0x200410, 0x6c0c24, 0xc01c2c, 0xf05848, 0xffc8a8),
  violet: ramp(16, 0x100820, 0x381868, 0x6838a8, 0xa868e0, 0xf0d0ff),
  blue: ramp(16, 0x081038, 0x1040a0, 0x2088f0, 0x70d8ff, 0xf0ffff),
  fire: ramp(16, 0x701010, 0xd83810, 0xff8c18, 0xffd840, 0xffffe8),
  dusk: ramp(28, 0x181844, 0x383478, 0x785098, 0xd87080, 0xffb070, 0xffe8a8),
} as const;
