/**
 * A tag names consecutive frames of a sheet: all of them, or those that Aseprite
 * tagged. In a pack each is a run of words: its name id, its first picture, its
 * numbers of frames and of steps, and for each step a picture and the tick at which it ends.
 */
import { nameId } from "../numbers/hash.js";

/** The names of the pack's sections. */
export const IMAGE_TAGS = "image tags";
export const TEXTURE_TAGS = "texture tags";

const Tag = Object.freeze({ Name: 0, First: 1, Count: 2, Steps: 3, Words: 4 });

function endOf(tags: Int32Array, at: number): number {
  return at + Tag.Words + 2 * tags[at + Tag.Steps];
}

/** Where a tag starts, or −1. */
function findTag(tags: Int32Array, id: number): number {
  for (let at = 0; at < tags.length; at = endOf(tags, at)) {
    if (tags[at + Tag.Name] === id) return at;
  }
  return -1;
}

/** A tag's first picture, or 0 if there is no such tag. @kernel */
export function firstOfTag(tags: Int32Array, id: number): number {
  const at = findTag(tags, id);
  return at < 0 ? 0 : tags[at + Tag.First];
}

/** Whether the rest of this module can rely on a table. */
export function tagsFit(tags: Int32Array): boolean {
  for (let at = 0; at < tags.length; at = endOf(tags, at)) {
    const end = endOf(tags, at);
    if (!(end > at + Tag.Words && tags[end - 1] > 0)) return false;
  }
  return true;
}

/** The frames of a sheet or of a tag, as images or as textures, with their timing. */
export class Animation {
  readonly first: number;
  /** How many frames it has. Their numbers follow `first`. */
  readonly count: number;
  /** How long it takes to play once. */
  readonly ticks: number;
  private readonly steps: Int32Array;

  /** @internal */
  constructor(tags: Int32Array, name: string) {
    const at = findTag(tags, nameId(name));
    if (at < 0) throw new RangeError(`the pack has no sheet or tag "${name}"`);
    this.first = tags[at + Tag.First];
    this.count = tags[at + Tag.Count];
    this.steps = tags.subarray(at + Tag.Words, endOf(tags, at));
    this.ticks = this.steps[this.steps.length - 1];
  }

  /** The frame that shows after some ticks, as it plays round and round. */
  at(ticks: number): number {
    const { steps } = this;
    const now = (ticks & 0x7fffffff) % this.ticks;
    let step = 0;
    while (steps[step + 1] <= now) step += 2;
    return steps[step];
  }
}
