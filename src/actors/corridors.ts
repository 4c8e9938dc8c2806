/**
 * The level's corridors, each of which a search can cross in one leap. In a
 * maze that spares it nine cells in ten.
 *
 * A corridor is a run of cells of one tile, with a wall on each hand. Nothing but
 * an obstacle can bar it. The cell at its end is a junction. Each side of a
 * junction has a link, which says where that side leads. Cells go by `cellIndex`.
 */
import { CELL_FIXTURE, CELL_WALL } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { STEP_X, STEP_Y, type Side } from "../level/plan.js";
import { allocate } from "../numbers/memory.js";
import { opposite } from "./packed.js";

/** A junction's number times four, plus one of its sides. */
export type Mouth = number;
export const MOUTH_BITS = 12;
export const NO_MOUTH: Mouth = -1;

/** One of the next two; or the steps to the far junction, shifted above that junction's `Mouth`. */
export type Link = number;
/** The side is searched cell by cell. */
export const PLAIN: Link = 0;
export const DEAD_END: Link = -1;

/** A level with more junctions than the table holds has only some of its corridors leapt. */
const MOST_PLACES = 1 << (MOUTH_BITS - 2);
const CELLS_TO_A_PLACE = 20;
const NO_CELL = 0;

export class Corridors {
  /** A hash table of the junctions' cells. A junction's number is its place there. */
  junctions = new Int32Array(0) as Int32Array;
  /** The `Link` of each `Mouth`. */
  links = new Int32Array(0) as Int32Array;
  /** How much of the table this level uses: a power of two. */
  places = 0;

  /** Takes the memory that a level needs, unless it has enough. */
  fit({ width, height }: Level): void {
    let places = 16;
    while (places < MOST_PLACES && places * CELLS_TO_A_PLACE < width * height) {
      places *= 2;
    }
    this.places = places;
    if (this.junctions.length >= places) return;
    const memory = allocate(places * 20);
    this.junctions = new Int32Array(memory, 0, places);
    this.links = new Int32Array(memory, places * 4);
  }
}

/** Where a walk along a corridor has got to, and the side toward which it last stepped. */
class Trail {
  at = NO_CELL;
  side: Side = 0;
  steps = 0;
}

/** Fills the table. It is left a quarter empty, so that looking in it is quick. */
export function surveyCorridors(corridors: Corridors, level: Level): void {
  const { junctions, links, places } = corridors;
  const { cells, stride } = level;
  let room = places - (places >> 2);
  junctions.fill(NO_CELL, 0, places);
  links.fill(PLAIN, 0, places * 4);
  for (let at = stride; at < cells.length - stride && room >= 2; at++) {
    const exits = exitsOf(level, at);
    for (let side = 0; exits >> side > 0; side++) {
      const next = at + offsetOf(level, side);
      if (((exits >> side) & 1) === 0 || exitsOf(level, next) >= 0) continue;
      if (room >= 2) room -= link(corridors, level, next, opposite(side));
    }
  }
}

/** Links a junction's side to the other end of its corridor. Returns how many junctions that added. */
function link(
  corridors: Corridors,
  level: Level,
  junction: number,
  side: Side,
): number {
  const { links } = corridors;
  const near = placeOf(corridors, junction) * 4 + side;
  if (links[near] !== PLAIN) return 0;
  const added = add(corridors, junction);
  const trail = new Trail();
  if (!follow(trail, level, junction, side)) {
    links[near] = DEAD_END;
    return added;
  }
  const far = placeOf(corridors, trail.at) * 4 + opposite(trail.side);
  links[near] = (trail.steps << MOUTH_BITS) | far;
  links[far] = (trail.steps << MOUTH_BITS) | near;
  return added + add(corridors, trail.at);
}

/** Returns 1 if the junction is new. */
function add(corridors: Corridors, junction: number): number {
  const place = placeOf(corridors, junction);
  if (corridors.junctions[place] === junction) return 0;
  corridors.junctions[place] = junction;
  return 1;
}

/** The number of the junction in a cell; or else of an empty place, whose links are all `PLAIN`. */
export function placeOf(corridors: Corridors, at: number): number {
  const { junctions } = corridors;
  const wrap = corridors.places - 1;
  let place = (Math.imul(at, 0x2c1b3c6d) >> 20) & wrap;
  while (junctions[place] !== at && junctions[place] !== NO_CELL) {
    place = (place + 1) & wrap;
  }
  return place;
}

export function farMouthOf(link: Link): Mouth {
  return link & ((1 << MOUTH_BITS) - 1);
}

/** One mouth of the corridor by which a search would leap over a cell, or `NO_MOUTH`. */
export function mouthOf(corridors: Corridors, level: Level, at: number): Mouth {
  const exits = exitsOf(level, at);
  const trail = new Trail();
  for (let side = 0; exits >> side > 0; side++) {
    if (((exits >> side) & 1) === 0 || !follow(trail, level, at, side))
      continue;
    const mouth = placeOf(corridors, trail.at) * 4 + opposite(trail.side);
    return corridors.links[mouth] === PLAIN ? NO_MOUTH : mouth;
  }
  return NO_MOUTH;
}

/** Has the corridor at a mouth searched cell by cell. Returns its link, for `relink`. */
export function unlink(corridors: Corridors, mouth: Mouth): Link {
  const { links } = corridors;
  if (mouth === NO_MOUTH) return PLAIN;
  const link = links[mouth];
  links[mouth] = PLAIN;
  if (link > 0) links[farMouthOf(link)] = PLAIN;
  return link;
}

export function relink(corridors: Corridors, mouth: Mouth, link: Link): void {
  const { links } = corridors;
  if (link === PLAIN) return;
  links[mouth] = link;
  if (link > 0) links[farMouthOf(link)] = link - farMouthOf(link) + mouth;
}

/** Leaves a cell by a side, and walks to a junction. False at a dead end, or in a ring that has none. */
function follow(trail: Trail, level: Level, from: number, side: Side): boolean {
  let at = from + offsetOf(level, side);
  let steps = 1;
  for (let exits = exitsOf(level, at); exits >= 0; steps++) {
    side = onward(exits, side);
    if (side < 0 || at === from) return false;
    at += offsetOf(level, side);
    exits = exitsOf(level, at);
  }
  trail.at = at;
  trail.side = side;
  trail.steps = steps;
  return true;
}

/** The side by which a walk goes on from a cell of a corridor, after a step toward `side`. */
export function sideOnward(level: Level, at: number, side: Side): Side {
  return onward(exitsOf(level, at), side);
}

/** The one side in a set that does not lead back, or −1. */
function onward(exits: number, side: Side): Side {
  const ahead = exits & ~(1 << opposite(side));
  return ahead === 0 ? -1 : (ahead >> 1) - (ahead >> 3);
}

/** What a step toward a side adds to a cell's index. */
export function offsetOf(level: Level, side: Side): number {
  return STEP_X[side] + STEP_Y[side] * level.stride;
}

/** The open sides of a cell of a corridor, with a bit for each `Side`; −1 for any other cell. */
function exitsOf(level: Level, at: number): number {
  const { cells, stride } = level;
  const tile = cells[at];
  if (tile >= CELL_FIXTURE) return -1;
  const exits =
    exitTo(cells[at + 1], tile, 1) |
    exitTo(cells[at + stride], tile, 2) |
    exitTo(cells[at - 1], tile, 4) |
    exitTo(cells[at - stride], tile, 8);
  const others = exits & (exits - 1);
  return (others & (others - 1)) === 0 ? exits : -1;
}

/** A side's bit if the cell there is of the same tile, and 0 if it is wall. Any other gives every bit. */
function exitTo(neighbour: number, tile: number, bit: number): number {
  return neighbour === tile ? bit : neighbour >= CELL_WALL ? 0 : 15;
}
