/** How particles and their kinds are kept, outside the XS heap, and the loops over them. */
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import { BLEND_FULL, blend } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { idiv, imuldiv, max, min } from "../numbers/integer.js";
import { type Random, randomBelow } from "../numbers/random.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { PARTICLE } from "../view/scene.js";
import { placeLook } from "../view/sprites.js";
import type { View } from "../view/view.js";
import { floorAt, roofAt } from "../world/cells.js";
import { type Flight, Flown, flyOn, isInWall } from "../world/flight.js";
import type { Hit } from "../world/hit.js";
import type { World } from "../world/world.js";

/** The words of a kind: see `ParticleKind`. */
export const KindField = Object.freeze({
  Texture: 0,
  Frames: 1,
  Colour: 2,
  EndColour: 3,
  Size: 4,
  EndSize: 5,
  Life: 6,
  Speed: 7,
  Rise: 8,
  Spread: 9,
  Gravity: 10,
  Drag: 11,
  Bounce: 12,
  Words: 13,
});

/** The words of a particle. */
export const Field = Object.freeze({
  X: 0,
  Y: 1,
  Z: 2,
  Dx: 3,
  Dy: 4,
  Dz: 5,
  /** Where its kind's words start. */
  Kind: 6,
  /** The ticks that it has lived; and in the high half, that it will live in all. */
  Age: 7,
  Words: 8,
});

/** In place of a burst's angle. */
export const ALL_ROUND = -1;

/** A particle starts this far on its way, which takes it off any face that it was on. */
const NUDGE: Fixed = 2;

export interface ParticleTable {
  readonly world: World;
  readonly kinds: Int32Array;
  /** Those in play come first, oldest first. */
  readonly words: Int32Array;
  count: number;
  readonly random: Random;
  readonly flight: Flight;
  readonly hit: Hit;
}

/** Adds `count` particles at the place in `table.flight`. If the table is full, its oldest make room. @kernel */
export function addBurst(
  table: ParticleTable,
  kind: number,
  count: number,
  angle: Angle,
): void {
  const { world, kinds, words, random, flight } = table;
  const { x, y, z } = flight;
  const capacity = idiv(words.length, Field.Words);
  count = min(count, capacity);
  const excess = table.count + count - capacity;
  if (excess > 0) {
    words.copyWithin(0, excess * Field.Words, table.count * Field.Words);
    table.count -= excess;
  }

  const life = kinds[kind + KindField.Life];
  for (; count > 0; count--) {
    throwOut(table, kind, angle);
    const at = table.count++ * Field.Words;
    // A ray ends on the very face of a wall. What would start into the wall starts the other way.
    const nudgeX = flight.dx < 0 ? -NUDGE : NUDGE;
    const nudgeY = flight.dy < 0 ? -NUDGE : NUDGE;
    const way = isBuried(world, x + nudgeX, y + nudgeY, z) ? -1 : 1;
    words[at + Field.X] = x + nudgeX * way;
    words[at + Field.Y] = y + nudgeY * way;
    words[at + Field.Z] = z;
    words[at + Field.Dx] = flight.dx * way;
    words[at + Field.Dy] = flight.dy * way;
    words[at + Field.Dz] = flight.dz;
    words[at + Field.Kind] = kind;
    words[at + Field.Age] = (life - randomBelow(random, (life >> 2) + 1)) << 16;
  }
}

/** Gives `table.flight` a random speed and direction. */
function throwOut(table: ParticleTable, kind: number, angle: Angle): void {
  const { kinds, random, flight } = table;
  const spread = angle === ALL_ROUND ? TURN : kinds[kind + KindField.Spread];
  const turn = angle + randomBelow(random, spread + 1) - (spread >> 1);
  // The sum of two is more often near level, where a sphere has more room.
  const steepest = min(spread >> 1, QUARTER_TURN);
  const pitch =
    randomBelow(random, steepest + 1) - randomBelow(random, steepest + 1);
  const fastest = kinds[kind + KindField.Speed];
  const speed = fastest - randomBelow(random, (fastest >> 1) + 1);
  const level = along(speed, cos(pitch));
  flight.dx = along(level, cos(turn));
  flight.dy = along(level, sin(turn));
  flight.dz = along(speed, sin(pitch)) + kinds[kind + KindField.Rise];
}

/** A speed times a sine, which is cut so that their product fits 32 bits. */
function along(speed: Fixed, sine: number): Fixed {
  return imuldiv(speed, sine >> 8, UNIT >> 8);
}

/** Whether a point is in a wall; or, at the edge of a cell, in a step or a lintel. */
function isBuried(world: World, x: Fixed, y: Fixed, z: Fixed): boolean {
  if (isInWall(world, x, y)) return true;
  if (!isByEdge(x) && !isByEdge(y)) return false;
  const cellX = x >> FIXED_BITS;
  const cellY = y >> FIXED_BITS;
  return z < floorAt(world, cellX, cellY) || z > roofAt(world, cellX, cellY);
}

function isByEdge(coordinate: Fixed): boolean {
  return ((coordinate + 2 * NUDGE) & (ONE - 1)) < 4 * NUDGE;
}

/** Moves each particle by a tick, and closes the gaps that those which have ended leave. @kernel */
export function moveParticles(table: ParticleTable): void {
  const { world, kinds, words, flight, hit } = table;
  const end = table.count * Field.Words;
  let to = 0;
  for (let at = 0; at < end; at += Field.Words) {
    const age = words[at + Field.Age] + 1;
    if ((age & 0xffff) > age >> 16) continue;
    const kind = words[at + Field.Kind];
    const kept = ONE - kinds[kind + KindField.Drag];
    flight.x = words[at + Field.X];
    flight.y = words[at + Field.Y];
    flight.z = words[at + Field.Z];
    flight.dx = idiv(words[at + Field.Dx] * kept, ONE);
    flight.dy = idiv(words[at + Field.Dy] * kept, ONE);
    flight.dz = idiv(words[at + Field.Dz] * kept, ONE);
    flight.gravity = kinds[kind + KindField.Gravity];
    flight.bounce = kinds[kind + KindField.Bounce];
    if (flyOn(world, flight, hit) === Flown.Lost) continue;
    words[to + Field.X] = flight.x;
    words[to + Field.Y] = flight.y;
    words[to + Field.Z] = flight.z;
    words[to + Field.Dx] = flight.dx;
    words[to + Field.Dy] = flight.dy;
    words[to + Field.Dz] = flight.dz;
    words[to + Field.Kind] = kind;
    words[to + Field.Age] = age;
    to += Field.Words;
  }
  table.count = idiv(to, Field.Words);
}

/** Adds the sprite of each particle: round its place, but not below its floor. @kernel */
export function placeParticles(table: ParticleTable, view: View): void {
  const { world, kinds, words } = table;
  const end = table.count * Field.Words;
  for (let at = 0; at < end; at += Field.Words) {
    const kind = words[at + Field.Kind];
    const age = words[at + Field.Age] & 0xffff;
    const life = words[at + Field.Age] >> 16;
    let size = kinds[kind + KindField.Size];
    size += idiv((kinds[kind + KindField.EndSize] - size) * age, life);
    const frame = idiv(kinds[kind + KindField.Frames] * age, life + 1);
    const texture = kinds[kind + KindField.Texture] + frame;
    let colour = kinds[kind + KindField.Colour];
    const endColour = kinds[kind + KindField.EndColour];
    if (colour !== endColour) {
      colour = blend(colour, endColour, idiv(BLEND_FULL * age, life));
    }
    const x = words[at + Field.X];
    const y = words[at + Field.Y];
    const floor = floorAt(world, x >> FIXED_BITS, y >> FIXED_BITS);
    const z = max(words[at + Field.Z] - (size >> 1), floor);
    placeLook(view, texture, x, y, z, size, PARTICLE | colour);
  }
}
