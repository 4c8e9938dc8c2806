/** The part of gifenc that is used. It ships no types. */
import { createRequire } from "node:module";

/** Red, green and blue, from 0 to 255. */
type Channels = number[];

interface Encoder {
  writeFrame(
    indexes: Uint8Array,
    width: number,
    height: number,
    options: {
      palette?: Channels[];
      delay?: number;
      repeat?: number;
      transparent?: boolean;
      dispose?: number;
    },
  ): void;
  finish(): void;
  bytes(): Uint8Array;
}

// Node and tsx disagree on what its default export is, but not on what `require` gives.
export const gifenc: {
  GIFEncoder(): Encoder;
  quantize(
    rgba: Uint8Array,
    maxColours: number,
    options?: { format?: "rgb565" | "rgb444" },
  ): Channels[];
  nearestColorIndex(palette: Channels[], colour: Channels): number;
} = createRequire(import.meta.url)("gifenc");
