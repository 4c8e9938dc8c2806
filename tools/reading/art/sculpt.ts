/**
 * Sprites from solid shapes, so that one model gives every facing. Lengths are
 * in texels: x runs right from the middle, y up from the floor, z toward the eye.
 */
import { fromDegrees } from "../../../src/numbers/angle.js";
import { UNIT, cos, sin } from "../../../src/numbers/trig.js";
import {
  ART_SIDE,
  type Ink,
  type Pattern,
  lengthOf,
  limit,
} from "./pattern.js";

/**
 * A place in a model, in texels: x runs right from the middle, y up from the floor,
 * and z toward the eye.
 */
export type Point = readonly [x: number, y: number, z: number];

/** One ink, or the ink at each point. */
export type Skin = Ink | ((x: number, y: number, z: number) => Ink);

/** A solid for `sculpt`: a `ball`, a `limb`, a `box`, a `turned` shape or one of your own. */
export interface Shape {
  /** The shape lies within `reach` of `centre`. */
  centre: Point;
  reach: number;
  /** How far outside the shape a point is, or a little less. */
  gap(x: number, y: number, z: number): number;
  skin: Skin;
  /** It gives its own light, so it is not shaded. */
  glows?: boolean;
}

/** A sphere, or with three radii an ellipsoid. */
export function ball(centre: Point, radii: number | Point, skin: Skin): Shape {
  const [a, b, c] = typeof radii === "number" ? [radii, radii, radii] : radii;
  const [cx, cy, cz] = centre;
  const least = Math.min(a, b, c);
  return {
    centre,
    reach: Math.max(a, b, c),
    gap: (x, y, z) =>
      (lengthOf((x - cx) / a, (y - cy) / b, (z - cz) / c) - 1) * least,
    skin,
  };
}

/** A rod with round ends, whose radius goes from `start` to `end`. */
export function limb(
  from: Point,
  to: Point,
  start: number,
  end: number,
  skin: Skin,
): Shape {
  const [fx, fy, fz] = from;
  const [dx, dy, dz] = [to[0] - fx, to[1] - fy, to[2] - fz];
  const square = dx * dx + dy * dy + dz * dz;
  return {
    centre: [fx + dx / 2, fy + dy / 2, fz + dz / 2],
    reach: Math.sqrt(square) / 2 + Math.max(start, end),
    gap(x, y, z) {
      const t = limit(((x - fx) * dx + (y - fy) * dy + (z - fz) * dz) / square);
      const away = lengthOf(x - fx - dx * t, y - fy - dy * t, z - fz - dz * t);
      return away - start - (end - start) * t;
    },
    skin,
  };
}

/** A box with softened edges, given half of each side. */
export function box(centre: Point, half: Point, skin: Skin): Shape {
  const past = (value: number, axis: number) =>
    Math.max(0, Math.abs(value - centre[axis]) - half[axis] + 0.8);
  return {
    centre,
    reach: lengthOf(...half),
    gap: (x, y, z) => lengthOf(past(x, 0), past(y, 1), past(z, 2)) - 0.8,
    skin,
  };
}

/** An upright shape turned on a lathe: `radii` are evenly spaced from its foot to its top. */
export function turned(
  [fx, fy, fz]: Point,
  height: number,
  radii: readonly number[],
  skin: Skin,
): Shape {
  return {
    centre: [fx, fy + height / 2, fz],
    reach: lengthOf(height / 2, Math.max(...radii)),
    gap(x, y, z) {
      const place = limit((y - fy) / height) * (radii.length - 1);
      const i = Math.min(Math.floor(place), radii.length - 2);
      const radius = radii[i] + (radii[i + 1] - radii[i]) * (place - i);
      const side = (lengthOf(x - fx, z - fz) - radius) * 0.7;
      return Math.max(side, fy - y, y - fy - height);
    },
    skin,
  };
}

/** A shape with others cut out of it. Each cut face has its cutter's skin. */
export function carved(shape: Shape, ...cuts: Shape[]): Shape {
  return {
    ...shape,
    gap: (x, y, z) =>
      cuts.reduce(
        (gap, cut) => Math.max(gap, -cut.gap(x, y, z)),
        shape.gap(x, y, z),
      ),
    skin: (x, y, z) =>
      inkOf(cuts.find((cut) => cut.gap(x, y, z) < 0.3) ?? shape, x, y, z),
  };
}

/** The same shape, with no shading or outline, as if it gave light. */
export function glowing(shape: Shape): Shape {
  return { ...shape, glows: true };
}

function inkOf({ skin }: Shape, x: number, y: number, z: number): Ink {
  return typeof skin === "function" ? skin(x, y, z) : skin;
}

/** Turns a pair of coordinates. The engine's tables are the same on every machine. */
function turner(degrees: number) {
  const angle = fromDegrees(degrees);
  const [c, s] = [cos(angle) / UNIT, sin(angle) / UNIT];
  return (a: number, b: number) => [a * c - b * s, a * s + b * c];
}

const LIGHT: Point = [-0.48, 0.6, 0.64];
const TOUCHING = 0.1;

/**
 * Draws shapes, lit and outlined, turned `turn` degrees to the viewer's left
 * and seen from `tilt` degrees above.
 */
export function sculpt(shapes: readonly Shape[], turn = 0, tilt = 0): Pattern {
  const [spin, unspin] = [turner(turn), turner(-turn)];
  const [tip, untip] = [turner(tilt), turner(-tilt)];
  const toModel = (x: number, y: number, z: number): Point => {
    const [up, near] = untip(y, z);
    const [right, front] = unspin(x, near);
    return [right, up, front];
  };
  const [rayX, rayY, rayZ] = toModel(0, 0, 1);
  const [lightX, lightY, lightZ] = toModel(...LIGHT);
  const half = ART_SIDE / 2;
  const starts = Array.from({ length: ART_SIDE * ART_SIDE }, (_, at) =>
    toModel(
      (at % ART_SIDE) - half + 0.5,
      ART_SIDE - 0.5 - Math.floor(at / ART_SIDE),
      0,
    ),
  );
  const depths = new Float64Array(starts.length).fill(-Infinity);
  const inks: (Ink | undefined)[] = [];
  const glows: boolean[] = [];

  const trace = (shape: Shape, at: number, from: number, to: number) => {
    const start = starts[at];
    for (let depth = from; depth > to && depth > depths[at];) {
      const x = start[0] + rayX * depth;
      const y = start[1] + rayY * depth;
      const z = start[2] + rayZ * depth;
      const gap = shape.gap(x, y, z);
      if (gap > TOUCHING) {
        depth -= gap;
        continue;
      }
      const nx = shape.gap(x + 0.3, y, z) - gap;
      const ny = shape.gap(x, y + 0.3, z) - gap;
      const nz = shape.gap(x, y, z + 0.3) - gap;
      const lit =
        (nx * lightX + ny * lightY + nz * lightZ) / (lengthOf(nx, ny, nz) || 1);
      const [ramp, tone] = inkOf(shape, x, y, z);
      const shine = Math.max(0, lit - 0.9) * 1.6;
      inks[at] = [ramp, shape.glows ? tone : tone * (0.7 + lit * 0.45 + shine)];
      glows[at] = shape.glows ?? false;
      depths[at] = depth;
      return;
    }
  };

  for (const shape of shapes) {
    const [right, near] = spin(shape.centre[0], shape.centre[2]);
    const [up, depth] = tip(shape.centre[1], near);
    const reach = shape.reach + 1;
    const span = (middle: number) => [
      Math.max(0, Math.floor(middle - reach)),
      Math.min(ART_SIDE, Math.ceil(middle + reach)),
    ];
    const [left, end] = span(half + right);
    const [top, bottom] = span(ART_SIDE - up);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < end; x++) {
        trace(shape, y * ART_SIDE + x, depth + reach, depth - reach);
      }
    }
  }

  const indexOf = (x: number, y: number) =>
    x >= 0 && x < ART_SIDE ? y * ART_SIDE + x : -1;
  return (x, y) => {
    const at = indexOf(x, y);
    const around = [
      indexOf(x - 1, y),
      indexOf(x, y - 1),
      indexOf(x + 1, y),
      indexOf(x, y + 1),
    ];
    const ink = inks[at];
    if (!ink) {
      const edge = inks[around.find((i) => inks[i] && !glows[i]) ?? -1];
      return edge && [edge[0], 0.04];
    }
    const shadowed =
      !glows[at] && around.some((i) => !glows[i] && depths[i] > depths[at] + 4);
    return shadowed ? [ink[0], ink[1] * 0.62] : ink;
  };
}
