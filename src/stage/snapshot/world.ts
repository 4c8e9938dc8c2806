/** What is kept of a world: its textures, heights, lifts, doors and secret walls. */
import {
  FLAT_CEILING,
  FLAT_FLOOR,
  Header,
  TILE_FIELDS,
  TILE_TRAITS,
  TRAIT_KEY,
  TRAIT_RISES,
} from "../../level/layout.js";
import { ONE } from "../../numbers/fixed.js";
import { EMPTY_BOX } from "../../world/box.js";
import { FixtureState, traitsOf } from "../../world/cells.js";
import { LOGGED_CHANGES } from "../../world/changes.js";
import { restingBox } from "../../world/fixtures.js";
import type { World } from "../../world/world.js";
import { type Tape, keep, keepFlag } from "./tape.js";
import { keepTexture } from "./textures.js";

/** @kernel */
export function keepWorld(
  tape: Tape,
  summaries: Int32Array,
  world: World,
  ticks: number,
): void {
  const { level, motions } = world;
  const flats = level.words[Header.Flags] & (FLAT_FLOOR | FLAT_CEILING);
  world.ticks = keep(tape, world.ticks, ticks);
  world.flats = keep(tape, world.flats, flats);
  world.hasHeights = keepFlag(tape, world.hasHeights, level.floors.length > 0);
  for (let tile = 0; tile < world.floors.length; tile++)
    keepTile(tape, summaries, world, tile);
  for (let i = 0; i < motions.length; i++)
    motions[i] = keep(tape, motions[i], 0);
  keepFixtures(tape, world);
  if (!tape.isReading) return;
  world.changes = (world.changes + LOGGED_CHANGES + 1) | 0;
  world.gateChanges++;
}

function keepTile(
  tape: Tape,
  summaries: Int32Array,
  world: World,
  tile: number,
): void {
  const { level, tiles, floors, ceilings } = world;
  const traits = tile * TILE_FIELDS + TILE_TRAITS;
  for (let at = tile * TILE_FIELDS; at < traits; at++)
    tiles[at] = keepTexture(tape, summaries, tiles[at], level.tiles[at]);
  const built = level.tiles[traits];
  const key = keep(tape, tiles[traits] & TRAIT_KEY, built & TRAIT_KEY);
  tiles[traits] = (tiles[traits] & ~TRAIT_KEY) | key;

  const hasHeights = level.floors.length > 0;
  const floor = hasHeights ? level.floors[tile] : 0;
  const ceiling = hasHeights ? level.ceilings[tile] : ONE;
  floors[tile] = keep(tape, floors[tile], floor);
  const shut = built & TRAIT_RISES ? floor : ceiling;
  ceilings[tile] = keep(tape, ceilings[tile], shut);
}

function keepFixtures(tape: Tape, world: World): void {
  const { fixtures } = world;
  const { boxes, skins, states, progress, holds, moving } = fixtures;
  for (let i = 0; i < world.level.fixtureCount; i++) {
    states[i] = keep(tape, states[i], FixtureState.Resting);
    const traits = traitsOf(world, i);
    const isGone =
      states[i] === FixtureState.Spent || (traits & TRAIT_RISES) !== 0;
    boxes[i] = keep(tape, boxes[i], isGone ? EMPTY_BOX : restingBox(traits));
    skins[i] = keep(tape, skins[i], i);
    progress[i] = keep(tape, progress[i], 0);
    holds[i] = keep(tape, holds[i], 0);
  }
  fixtures.movingCount = keep(tape, fixtures.movingCount, 0);
  for (let i = 0; i < fixtures.movingCount; i++)
    moving[i] = keep(tape, moving[i], 0);
}
