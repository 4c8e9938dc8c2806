/**
 * The number of each picture in the pack. Knowing them before the game starts
 * lets every table that names one stay in flash.
 */
import type { Texture } from "pococaster";

/** The pack's pictures in order, and how many frames each has. art/index.ts draws them. */
export const FRAME_COUNTS = Object.freeze({
  stone: 5,
  slate: 5,
  brick: 5,
  moss: 1,
  frieze: 1,
  door: 3,
  frame: 1,
  grate: 1,
  glass: 1,
  flagstones: 1,
  cobbles: 1,
  lawn: 1,
  chequers: 1,
  carpet: 1,
  water: 1,
  lift: 1,
  beams: 1,
  vault: 1,
  sky: 1,
  skeleton: 16,
  warlock: 16,
  key: 2,
  potion: 1,
  bomb: 2,
  coins: 1,
  chest: 1,
  crown: 1,
  portal: 2,
  brazier: 2,
  barrel: 1,
  pillar: 1,
  bones: 1,
  blast: 3,
  hex: 1,
  staff: 3,
  logo: 3,
});

export type ArtName = keyof typeof FRAME_COUNTS;

function firstFrames(): Record<ArtName, Texture> {
  const firsts = {} as Record<ArtName, Texture>;
  let next = 1;
  for (const name of Object.keys(FRAME_COUNTS) as ArtName[]) {
    firsts[name] = next;
    next += FRAME_COUNTS[name];
  }
  return firsts;
}

export const Art = Object.freeze(firstFrames());

/** Add these to `Art.stone`, `Art.slate` or `Art.brick`. */
export const WallFrame = Object.freeze({
  Torch: 1,
  Loose: 2,
  Cracked: 3,
  Adorned: 4,
});

/** Add these to an enemy's picture. Each of the two steps has five facings. */
export const Act = Object.freeze({
  LeftStep: 0,
  RightStep: 5,
  WindUp: 10,
  Strike: 11,
  Pain: 12,
  Fall: 13,
  Dead: 15,
});
