/** One particle: how it starts, moves and looks. */
import { isDiagonal } from "../level/gaps.js";
import { cellAt } from "../level/level.js";
import type { Texture } from "../level/plan.js";
import { type Angle, QUARTER_TURN } from "../numbers/angle.js";
import { BLEND_FULL, type Colour, blend } from "../numbers/colour.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { idiv, imuldiv, max, min } from "../numbers/integer.js";
import type { Random } from "../numbers/random.js";
import { type Ratio, UNIT, cos, sin } from "../numbers/trig.js";
import { PARTICLE } from "../view/scene.js";
import { placeLook } from "../view/sprites.js";
import type { View } from "../view/view.js";
import type { Place } from "../world/body.js";
import { floorOf, gapAt, roofOf } from "../world/cells.js";
import {
  type Flight,
  Flown,
  flyOn,
  gapAround,
  isInWall,
} from "../world/flight.js";
import type { World } from "../world/world.js";

/** A `ParticleKind`, checked, and with its defaults. */
export class Spec {
  texture: Texture = 0;
  frames = 0;
  colour: Colour = 0;
  endColour: Colour = 0;
  size: Fixed = 0;
  endSize: Fixed = 0;
  life = 0;
  speed: Fixed = 0;
  rise: Fixed = 0;
  spread: Angle = 0;
  gravity: Fixed = 0;
  drag: Fixed = 0;
  bounce: Fixed = 0;
}

export class Particle implements Flight {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  dx: Fixed = 0;
  dy: Fixed = 0;
  dz: Fixed = 0;
  /** The number of its kind. */
  kind = 0;
  /** The ticks that it has lived, and that it will live in all. */
  age = 0;
  life = 0;
  /** While they are drawn, the next in its layer of the view, or −1. */
  next = 0;
}

/** A particle starts this far on its way, which takes it off any face that it was on. */
const NUDGE: Fixed = 2;

/** Gives a particle a random life, and a random speed in a cone `spread` wide. */
export function throwOut(
  particle: Particle,
  spec: Spec,
  random: Random,
  angle: Angle,
  spread: Angle,
): void {
  const turn = angle + random.below(spread + 1) - (spread >> 1);
  // The difference of two is more often near level, where a sphere has more room.
  const steepest = min(spread >> 1, QUARTER_TURN);
  const pitch = random.below(steepest + 1) - random.below(steepest + 1);
  const speed = spec.speed - random.below((spec.speed >> 1) + 1);
  const level = along(speed, cos(pitch));
  particle.dx = along(level, cos(turn));
  particle.dy = along(level, sin(turn));
  particle.dz = along(speed, sin(pitch)) + spec.rise;
  particle.age = 0;
  particle.life = spec.life - random.below((spec.life >> 2) + 1);
}

/** A speed times a sine, which is cut so that their product fits 32 bits. */
function along(speed: Fixed, sine: Ratio): Fixed {
  return imuldiv(speed, sine >> 8, UNIT >> 8);
}

/** A ray ends on the very face of a wall. A particle that would start into the wall from there starts the other way. */
export function leaveFace(particle: Particle, world: World): void {
  const { x, y, z, dx, dy } = particle;
  const nudgeX = dx < 0 ? -NUDGE : NUDGE;
  const nudgeY = dy < 0 ? -NUDGE : NUDGE;
  const way = isBuried(world, { x: x + nudgeX, y: y + nudgeY, z }) ? -1 : 1;
  particle.x = x + nudgeX * way;
  particle.y = y + nudgeY * way;
  particle.dx = dx * way;
  particle.dy = dy * way;
}

/** Whether a point is in a wall; or, at the edge of a cell or by its diagonal, in a step or a lintel. */
function isBuried(world: World, place: Place): boolean {
  if (isInWall(world, place)) return true;
  const { x, y, z } = place;
  const cell = cellAt(world.level, x >> FIXED_BITS, y >> FIXED_BITS);
  if (!isByEdge(x) && !isByEdge(y) && !isDiagonal(world.level, cell)) {
    return false;
  }
  const gap = gapAround(world, place);
  return z < floorOf(world, gap, x, y) || z > roofOf(world, gap);
}

function isByEdge(coordinate: Fixed): boolean {
  return ((coordinate + 2 * NUDGE) & (ONE - 1)) < 4 * NUDGE;
}

/** Moves a particle by a tick. False if it has ended. */
export function liveOn(particle: Particle, spec: Spec, world: World): boolean {
  if (++particle.age > particle.life) return false;
  if (spec.drag !== 0) {
    const kept = ONE - spec.drag;
    particle.dx = idiv(particle.dx * kept, ONE);
    particle.dy = idiv(particle.dy * kept, ONE);
    particle.dz = idiv(particle.dz * kept, ONE);
  }
  return flyOn(world, particle, spec.gravity, spec.bounce) !== Flown.Lost;
}

/** Adds a particle's sprite: round its place, but not below its floor. */
export function show(
  particle: Particle,
  spec: Spec,
  world: World,
  view: View,
): void {
  const { age, life } = particle;
  // Between ticks it is shown part way along its last step.
  const lag = age > 0 ? view.scene.lag : 0;
  const x = particle.x - ((particle.dx * lag) >> FIXED_BITS);
  const y = particle.y - ((particle.dy * lag) >> FIXED_BITS);
  const z = particle.z - ((particle.dz * lag) >> FIXED_BITS);
  const size = spec.size + idiv((spec.endSize - spec.size) * age, life);
  const texture = spec.texture + idiv(spec.frames * age, life + 1);
  const colour = blend(
    spec.colour,
    spec.endColour,
    idiv(BLEND_FULL * age, life),
  );
  const floor = world.hasHeights
    ? floorOf(world, gapAt(world, x, y, z - 1), x, y)
    : 0;
  const bottom = max(z - (size >> 1), floor);
  placeLook(view, texture, x, y, bottom, size, PARTICLE | colour);
}
