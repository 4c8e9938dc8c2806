/**
 * Builds a level that has shapes. Cells that have the same tiles and notes on every
 * storey are of one "sort", which is composed once; and stacks that end alike share
 * their upper tiles. So the work in each cell is small, and so are the tables.
 */
import type { Fixed } from "../numbers/fixed.js";
import { idiv } from "../numbers/integer.js";
import { countTiles, sketchOf, wholeBlock } from "./assemble.js";
import { hasPanel, isOpen } from "./column.js";
import { type Composed, type Noted, composeCell } from "./compose.js";
import { headerOf } from "./draft.js";
import { HAS_SHAPES, Header, nodeIndexWords } from "./layout.js";
import { Level, cellIndex } from "./level.js";
import { numberNodes } from "./nodes.js";
import { Note, isUnderSky, takeNotes, tileBeside } from "./notes.js";
import { LOWEST } from "./placings.js";
import { type CellsPlan, type Tile, TileKind } from "./plan.js";

import { Rows, wordsOf } from "./rows.js";
import { TileSet, copyTiles, numberTiles, renumberCells } from "./tile-set.js";
import {
  addTop,
  highestCeiling,
  seesSky,
  standsOut,
  topLayerAt,
  topsOf,
} from "./tops.js";
import { writeObjects, writePlacings } from "./write-objects.js";
import { type Zoned, forEachCell } from "./zones.js";

/** The caller then writes the level's things. */
export function assembleStacks(
  zoned: Zoned,
  border: Tile,
  reuse?: ArrayBufferLike,
): Level {
  const { plan } = zoned;
  const noted: Noted = { ...zoned, notes: takeNotes(zoned, reuse) };
  const sorts = sortCells(noted);
  const tops = plan.sky ? skylineOf(noted, sorts) : undefined;
  const header = headerOf(plan.width, plan.height, plan.spawn, plan);
  const sketch = sketchOf(header, reuse);
  const set = new TileSet();
  sketch.cells.fill(set.addWall({ texture: border.texture }, 0));
  const upperNodes = stackCells(noted, sorts, tops, set, sketch);

  countTiles(header, numberTiles(set), set.count);
  renumberCells(set, sketch.cells);
  header[Header.Flags] = HAS_SHAPES | set.flags;
  const nodeWords =
    upperNodes && nodeIndexWords(sketch.cells.length) + upperNodes;
  const draft = {
    header,
    thingCount: plan.things?.length ?? 0,
    objects: writeObjects(plan, (lift) => restOf(noted, lift)),
    placings: writePlacings(plan),
  };
  const level = new Level(wholeBlock(draft, sketch, nodeWords, reuse));
  copyTiles(set, level);
  if (nodeWords > 0) numberNodes(level);

  return level;
}

/** The number of each cell's sort. A cell with a fixture is a sort of its own. */
function sortCells({ plan, layers, notes }: Noted): Int32Array {
  const rows = new Rows(layers.length * 2 + 1);
  const { row } = rows;
  const sorts = wordsOf(plan.cells.length);
  for (let at = 0; at < sorts.length; at++) {
    row[0] = 0;
    for (let i = 0; i < layers.length; i++) {
      row[i * 2 + 1] = layers[i].cells[at];
      row[i * 2 + 2] = notes[i][at];
      if (notes[i][at] & Note.IsFixture) row[0] = at + 1;
    }
    sorts[at] = rows.add();
  }
  return sorts;
}

/** The height of each cell's top, if the level has something that must show over its walls. */
function skylineOf(noted: Noted, sorts: Int32Array): Int32Array | undefined {
  const ofSort = wordsOf(sorts.length);
  const ceilings = wordsOf(sorts.length);
  const isTall = noted.layers.length > 1 ? seesSky : standsOut;
  let hasSkyline = false;
  for (let at = 0, next = 0; at < sorts.length; at++) {
    if (sorts[at] === next) {
      const cell = composeCell(noted, at);
      hasSkyline ||= cell.columns.some(isTall);
      ofSort[next++] = highestCeiling(cell);
    }
    ceilings[at] = ofSort[sorts[at]];
  }
  if (!hasSkyline) return undefined;
  const tops = topsOf(noted, ceilings);
  for (let at = 0; noted.layers.length === 1 && at < tops.length; at++) {
    if (isIndoors(noted, at)) tops[at] = LOWEST;
  }
  return tops;
}

/** Whether a cell is a fixture, or has rooms beside it and no sky. With one storey, nobody looks down on it. */
function isIndoors(noted: Noted, at: number): boolean {
  const { tiles, layers } = noted;
  if (tiles[layers[0].cells[at]].kind > TileKind.Wall) return true;
  let hasRoom = false;
  for (let side = 0; side < 4; side++) {
    const tile: Tile | undefined =
      tiles[tileBeside(noted, layers[0], at, side)];
    if (tile?.kind !== TileKind.Floor) continue;
    if (isUnderSky(noted, tile)) return false;
    hasRoom = true;
  }
  return hasRoom;
}

/** Writes each cell's word, and returns the number of upper nodes. */
function stackCells(
  noted: Noted,
  sorts: Int32Array,
  tops: Int32Array | undefined,
  set: TileSet,
  sketch: Level,
): number {
  const { plan, layers, firstOwned } = noted;
  const { width, sky = 0 } = plan;
  // For a sort with a top: its word, and above that its count of nodes.
  const known = new Rows(2);
  let upperNodes = 0;
  for (let at = 0, to = 0; at < sorts.length; at++, to++) {
    if (at % width === 0) to = cellIndex(sketch, 0, idiv(at, width));
    known.row[0] = sorts[at];
    known.row[1] = tops ? tops[at] : LOWEST;
    const n = known.add();
    if (known.values[n] === 0) {
      const cell = composeCell(noted, at);
      for (const column of known.row[1] > LOWEST ? cell.columns : []) {
        addTop(column, known.row[1], topLayerAt(noted, at) > 0, sky);
      }
      const ground = layers[0].cells[at];
      const word = set.addCell(
        noted,
        at,
        cell,
        ground < firstOwned ? 0 : ground + 1,
      );
      known.values[n] = word | ((gapCount(cell) || 1) << 16);
    }
    sketch.cells[to] = known.values[n] & 0xffff;
    upperNodes += (known.values[n] >> 16) - 1;
  }
  return upperNodes;
}

function gapCount({ columns }: Composed): number {
  return columns.reduce((sum, { gaps }) => sum + gaps.length, 0);
}

/** The heights of the floor and ceiling in the first floor cell of a lift. */
function restOf(noted: Noted, lift: CellsPlan): [Fixed, Fixed] | undefined {
  const { z = LOWEST } = lift;
  let rest: [Fixed, Fixed] | undefined;
  forEachCell(noted.plan, lift, (at) => {
    if (rest) return;
    const gap = composeCell(noted, at)
      .columns.flatMap(({ gaps }) => gaps)
      .filter((one) => one.tile || isOpen(one))
      .find((one) => one.isSky || one.ceiling > z || one.floor >= z);
    const isFloor = gap && !hasPanel(gap) && !(gap.isTop && !gap.tile);
    if (isFloor) rest = [gap.floor, gap.ceiling];
  });
  return rest;
}
