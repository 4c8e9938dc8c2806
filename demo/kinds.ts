/** How everything that a level can hold looks, and its figures. rules.ts adds what each does. */
import { ONE, Role, Sprite, type StageKind, nameId } from "pococaster";
import { Act, Art } from "./textures.js";

const SIXTEENTH = ONE >> 4;
const { Bright } = Sprite;
const { Key, Exit, Obstacle } = Role;

/** Its size and lift are in sixteenths of a tile. */
function kind(texture: number, size: number, rest: StageKind = {}): StageKind {
  const lift = (rest.lift ?? 0) * SIXTEENTH;
  return Object.freeze({ ...rest, texture, size: size * SIXTEENTH, lift });
}

/** Under full, so that light falls away gently where lamps overlap. */
const brightness = 26;

const FLAME = Art.blast | Bright;
const LIT_BOMB = (Art.bomb + 1) | Bright;

// prettier-ignore
export const KINDS = Object.freeze({
  skeleton: kind(Art.skeleton, 13, { facings: 5, health: 3 }),
  warlock: kind(Art.warlock, 14, { facings: 5, health: 4 }),
  king: kind(Art.warlock, 21, { facings: 5, health: 24, radius: 6 * SIXTEENTH, height: ONE }),

  goldKey: kind(Art.key | Bright, 7, { role: Key, value: 1, lift: 3 }),
  blueKey: kind((Art.key + 1) | Bright, 7, { role: Key, value: 2, lift: 3 }),
  potion: kind(Art.potion | Bright, 5, { value: 25 }),
  bombs: kind(Art.bomb | Bright, 5, { value: 2 }),
  coins: kind(Art.coins | Bright, 6, { value: 25 }),
  chest: kind(Art.chest | Bright, 9, { value: 200 }),
  crown: kind(Art.crown, 8, { role: Exit, lift: 5, light: 2, brightness }),
  portal: kind(Art.portal, 16, { role: Exit, frames: 2, light: 3, brightness }),

  brazier: kind(Art.brazier, 13, { role: Obstacle, frames: 2, light: 4, brightness }),
  /** The generator puts these beside walls, where they must not block the way. */
  torch: kind(Art.brazier, 13, { frames: 2, light: 4, brightness }),
  /** The light of a torch that is part of a wall. */
  glow: kind(0, 0, { light: 3, brightness }),
  barrel: kind(Art.barrel, 12, { role: Obstacle }),
  pillar: kind(Art.pillar, 16, { role: Obstacle }),
  bones: kind(Art.bones, 13),
  rags: kind(Art.warlock + Act.Dead, 14),

  bolt: kind(FLAME, 3, { lift: 5, speed: 7 * SIXTEENTH, range: 12 * ONE, light: 2, brightness }),
  hex: kind(Art.hex | Bright, 6, { lift: 4, speed: 3 * SIXTEENTH, light: 1, brightness }),
  bomb: kind(LIT_BOMB, 5, { speed: 3 * SIXTEENTH, range: 3 * ONE, light: 1, brightness }),
  fuse: kind(LIT_BOMB, 5, { radius: SIXTEENTH, light: 1, brightness }),
  spark: kind(FLAME, 5, { radius: SIXTEENTH, light: 1, brightness }),
  blast: kind(FLAME, 24, { radius: SIXTEENTH, lift: -4, light: 3 }),
});

export type KindName = keyof typeof KINDS;

export const SKELETON = nameId("skeleton");
export const KING = nameId("king");

/** A kind as a level or a theme places it. */
export function pieceOf(name: KindName) {
  const { texture = 0, size, lift, role, value, light } = KINDS[name];
  return Object.freeze({
    type: nameId(name),
    texture: texture & ~Bright,
    size,
    lift,
    role: role ?? Role.Prop,
    value: value ?? 0,
    light: light ?? 0,
  });
}
