/** Lays a draft out as a level's block of words. */
import { allocate } from "../numbers/memory.js";
import type { Draft } from "./draft.js";
import {
  CELL_TILE,
  HAS_NODES,
  HAS_OBJECTS,
  HAS_PLACINGS,
  HAS_SQUARES,
  Header,
  sectionStarts,
} from "./layout.js";
import { Level } from "./level.js";
import { FULL_LIGHT } from "./plan.js";
import { findSquares } from "./squares.js";
import { flagsOf, markCells, placeTiles } from "./tiles.js";
import { TOO_MANY_TILES } from "./zones.js";

/** Builds a level with no shapes, from a draft that is known to be sound. The caller then writes its things. */
export function assemble(draft: Draft, reuse?: ArrayBufferLike): Level {
  const level = new Level(blockOfDraft(draft, reuse));
  placeTiles(level, draft);
  return level;
}

/** The sketch ends with this call, so it and the level do not take XS's slots at once. */
function blockOfDraft(draft: Draft, reuse?: ArrayBufferLike): Int32Array {
  const sketch = sketchOf(draft.header, reuse);
  sketch.cells.set(draft.cells);
  const fixtures = markCells(sketch, draft);
  countTiles(draft.header, fixtures, fixtures + draft.floors.length);
  draft.header[Header.Flags] = flagsOf(draft);
  return wholeBlock(draft, sketch, 0, reuse);
}

/** A level that has only its tables of cells, which tell how large the others will be. */
export function sketchOf(header: Int32Array, reuse?: ArrayBufferLike): Level {
  // Where light differs from cell to cell, a walk has to visit each.
  header[Header.Flags] = header[Header.Ambient] < FULL_LIGHT ? 0 : HAS_SQUARES;
  return new Level(blockOf(header, 0, reuse));
}

export function countTiles(
  header: Int32Array,
  fixtures: number,
  tiles: number,
): void {
  if (tiles > CELL_TILE + 1) throw new RangeError(TOO_MANY_TILES);
  header[Header.FixtureCount] = fixtures;
  header[Header.TileCount] = tiles;
}

/** The whole level's block, with its cells, objects and placings. Its tiles are still to be written. */
export function wholeBlock(
  {
    header,
    thingCount,
    objects,
    placings,
  }: Pick<Draft, "header" | "thingCount" | "objects" | "placings">,
  sketch: Level,
  nodeWords: number,
  reuse?: ArrayBufferLike,
): Int32Array {
  const { cells, stride, squares } = sketch;
  const hasSquares = squares.length > 0 && findSquares(cells, stride, squares);
  header[Header.ThingCount] = thingCount;
  header[Header.Flags] |=
    (hasSquares ? HAS_SQUARES : 0) |
    (objects.length && HAS_OBJECTS) |
    (placings.length && HAS_PLACINGS) |
    (nodeWords && HAS_NODES);

  const tail = objects.length + placings.length + nodeWords;
  const block = blockOf(header, tail, reuse, sketch.words);
  const at = sectionStarts(header).objects;
  block.set(objects, at);
  block.set(placings, at + objects.length);
  if (nodeWords > 0) block[block.length - nodeWords] = nodeWords;
  return block;
}

/** Memory for a level, with its header written. It begins as `earlier` does, and the rest is clear. */
function blockOf(
  header: Int32Array,
  tailWords: number,
  reuse?: ArrayBufferLike,
  earlier?: Int32Array,
): Int32Array {
  const at = sectionStarts(header);
  const words = at.objects + tailWords;
  const fits = reuse && reuse.byteLength >= words * 4;
  const block = new Int32Array(fits ? reuse : allocate(words * 4), 0, words);
  if (earlier && earlier.buffer !== block.buffer) {
    block.set(earlier.subarray(0, at.tiles));
  }
  clearWords(block, earlier ? at.tiles : 0);
  block.set(header);
  return block;
}

/** @kernel */
export function clearWords(words: Int32Array, from: number): void {
  words.fill(0, from, words.length);
}
