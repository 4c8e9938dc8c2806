import { MAX_TEXTURES, type Texture } from "../level/plan.js";
import { NARROWEST_CONE, extentOf, shareOf, speedOf } from "../level/units.js";
import { type Angle, QUARTER_TURN, TURN } from "../numbers/angle.js";
import type { Colour } from "../numbers/colour.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { checkRange, clamp, max, min } from "../numbers/integer.js";
import { SPRITE_LOOK, textureOf } from "../view/glass.js";
import { LOOK_TEXTURE } from "../view/scene.js";
import { MAX_SPRITE_SIZE } from "../view/sprites.js";
import { Sprite } from "../view/view.js";
import type { Spec } from "./particle.js";

/** How the particles of a burst look and move. It is read once, when it is defined. */
export interface ParticleKind {
  /** Its picture. Without one it is a square of `colour`. */
  readonly texture?: Texture;
  /** How many drawings from `texture` on it goes through, once, in its life. */
  readonly frames?: number;
  /** White by default. It changes to `endColour` over its life. */
  readonly colour?: Colour;
  readonly endColour?: Colour;
  /** How much of it shows, as a share of `ONE`: all by default. What is behind makes up the rest. */
  readonly opacity?: Fixed;
  /** Whether it gives its own light, and so shows in the dark. */
  readonly isBright?: boolean;
  /** A quarter of a tile for a picture and 1/32 for a colour, by default. It changes to `endSize` over its life. */
  readonly size?: Fixed;
  readonly endSize?: Fixed;
  /** In ticks: 20 by default. Each lives for three quarters to all of it. */
  readonly life?: number;
  /** How far it goes in its first tick: 1/16 of a tile by default. Each has half to all of it. */
  readonly speed?: Fixed;
  /** Added to that, upward. */
  readonly rise?: Fixed;
  /** The width of the cone of a burst that has an angle: a quarter turn by default. */
  readonly spread?: Angle;
  /** What each tick adds to the speed of its fall. With less than 0, it floats up. */
  readonly gravity?: Fixed;
  /** The share of its speed that it loses in each tick. `ONE` is all. */
  readonly drag?: Fixed;
  /** The share of its speed with which it comes back off a floor, a wall or a ceiling. */
  readonly bounce?: Fixed;
}

const MAX_LIFE = 0x7fff;
const MAX_SPEED: Fixed = 4 * ONE;
const WHITE: Colour = 0xffff;

/** Checks a kind, and gives it its defaults. */
export function specOf(kind: ParticleKind): Spec {
  const { texture = 0, frames = 1, life = 20, spread = QUARTER_TURN } = kind;
  const { colour = WHITE, endColour = colour } = kind;
  const isPlain = (texture & LOOK_TEXTURE) === 0;
  const { size = isPlain ? ONE >> 5 : ONE >> 2, endSize = size } = kind;
  const mostFrames = MAX_TEXTURES - (texture & LOOK_TEXTURE);
  checkRange("a particle's texture", texture, 0, SPRITE_LOOK);
  checkRange("a particle's frames", frames, 1, mostFrames);
  checkRange("a particle's colour", colour, 0, 0xffff);
  checkRange("a particle's endColour", endColour, 0, 0xffff);
  checkRange("a particle's life, in ticks,", life, 1, MAX_LIFE);
  if (spread !== 0 && !(spread >= NARROWEST_CONE)) {
    throw new RangeError(
      `a particle's spread must be in 65,536ths of a turn, not ${spread}: use fromDegrees`,
    );
  }
  const speed = (name: string, value: Fixed) =>
    clamp(speedOf(`a particle's ${name}`, value), -MAX_SPEED, MAX_SPEED);
  const extent = (name: string, value: Fixed) =>
    min(extentOf(`a particle's ${name}`, value), MAX_SPRITE_SIZE);

  return {
    texture: textureOf(kind) | (kind.isBright ? Sprite.Bright : 0),
    frames: isPlain ? 1 : frames,
    colour,
    endColour,
    size: extent("size", size),
    endSize: extent("endSize", endSize),
    life,
    speed: max(speed("speed", kind.speed ?? ONE >> 4), 0),
    rise: speed("rise", kind.rise ?? 0),
    spread: min(spread, TURN),
    gravity: speed("gravity", kind.gravity ?? 0),
    drag: shareOf("a particle's drag", kind.drag ?? 0),
    bounce: shareOf("a particle's bounce", kind.bounce ?? 0),
  };
}
