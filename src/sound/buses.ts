/**
 * Voices are summed a block at a time, each on the slowest of three buses that can
 * carry its sound. So most voices make far fewer samples than the speaker plays.
 * Each bus then joins the next, on straight lines between its own samples.
 */
import { idiv, imuldiv, max } from "../numbers/integer.js";
import { allocate } from "../numbers/memory.js";
import { PACKET_SAMPLES, PACK_RATE } from "../pack/sounds.js";

/** The middle bus's samples in a block: 5.6 ms, so that six blocks last a tick. */
export const BLOCK = PACKET_SAMPLES >> 1;

/** A sum is a 16-bit sample with this many bits more below it. */
export const SUM_BITS = 8;

/** A position on the middle bus is unsigned, and has a sample's number in its top seven bits. */
const POSITION_BITS = 25;
const BLOCK_END = BLOCK << POSITION_BITS;

/** Where each bus's block starts in the sums. Before the first two is the last sample of the block before. */
export const Bus = Object.freeze({
  /** At the pack's rate: most recordings, and notes of middle pitch. */
  Middle: 1,
  /** At half of that rate: the bass. */
  Low: 2 + BLOCK,
  /** At the speaker's rate: the rest. */
  High: 2 + BLOCK + (BLOCK >> 1),
});

export class Buses {
  readonly sampleRate: number;
  readonly sums: Int32Array;
  /** The high bus's samples in this block, and how many of them have been written out. */
  count = 0;
  written = 0;
  /** Where the next of them falls on the middle bus, and how far apart they are. */
  position = BLOCK_END + (Bus.Middle << POSITION_BITS);
  readonly step: number;

  constructor(sampleRate: number) {
    this.sampleRate = sampleRate;
    this.step = imuldiv(PACK_RATE, 1 << POSITION_BITS, sampleRate);
    // They are long enough for any position too, so that C need not check each one.
    const positions = 1 << (32 - POSITION_BITS);
    const length = Bus.High + idiv(BLOCK_END, this.step);
    this.sums = new Int32Array(allocate((max(length, positions) + 1) * 4));
  }
}

/** A bus's samples in a second. */
export function rateOf(buses: Buses, bus: number): number {
  if (bus === Bus.High) return buses.sampleRate;
  return bus === Bus.Middle ? PACK_RATE : PACK_RATE >> 1;
}

/** A bus's samples in this block. */
export function countOf(buses: Buses, bus: number): number {
  if (bus === Bus.High) return buses.count;
  return bus === Bus.Middle ? BLOCK : BLOCK >> 1;
}

/** Empties the buses, once the last block is written out. */
export function beginBlock(buses: Buses): void {
  const { sums, step } = buses;
  buses.position = (buses.position - BLOCK_END) | 0;
  buses.count = idiv(BLOCK_END - 1 - buses.position, step) + 1;
  buses.written = 0;
  const lastLow = sums[Bus.High - 1];
  sums[Bus.Middle - 1] = sums[Bus.Middle + BLOCK - 1];
  sums.fill(0, Bus.Middle, Bus.High + buses.count);
  sums[Bus.Low - 1] = lastLow;
}

/** Starts the middle bus off with the low one, so nothing else may be on it yet. @hot */
export function raiseLowBus(sums: Int32Array): void {
  let last = sums[Bus.Low - 1];
  for (let i = 0; i < BLOCK >> 1; i++) {
    const sum = sums[Bus.Low + i];
    sums[Bus.Middle + i + i] = (last + sum) >> 1;
    sums[Bus.Middle + i + i + 1] = last = sum;
  }
}

/** Whether the last block left nothing for the next to finish. */
export function isAtRest(buses: Buses): boolean {
  return buses.sums[Bus.Middle + BLOCK - 1] === 0;
}

/** Writes the block's next samples: the high bus, with the middle one added. @hot */
export function writeSamples(
  buses: Buses,
  samples: Int16Array,
  to: number,
  count: number,
): void {
  const { sums, step, written } = buses;
  const high = Bus.High + written;
  let position = buses.position;
  for (let i = 0; i < count; i++) {
    const at = position >>> POSITION_BITS;
    const from = sums[at];
    const share = (position >> (POSITION_BITS - 10)) & 0x3ff;
    const rise = ((sums[at + 1] - from) >> 10) * share;
    const sum = (from + rise + sums[high + i]) >> SUM_BITS;
    samples[to + i] = sum > 0x7fff ? 0x7fff : sum < -0x8000 ? -0x8000 : sum;
    position = (position + step) | 0;
  }
  buses.position = position;
  buses.written = written + count;
}
