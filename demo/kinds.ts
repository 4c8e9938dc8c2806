/** Everything that a level can hold. */
import { type ActorKind, ONE, Role, Sprite, type ThingKind } from "pococaster";
import { Act, Art } from "./textures.js";

/** A thing's `type`, and its place in `KINDS`. Enemies come first. */
export const Type = Object.freeze({
  Skeleton: 0,
  Warlock: 1,
  King: 2,
  GoldKey: 3,
  BlueKey: 4,
  Potion: 5,
  Bomb: 6,
  Coins: 7,
  Chest: 8,
  Crown: 9,
  Exit: 10,
  Brazier: 11,
  Lamp: 12,
  Barrel: 13,
  Pillar: 14,
  Bones: 15,
  Rags: 16,
  Torchlight: 17,
  /** Sparks and lit bombs, which no level holds. */
  Effect: 18,
});

const SIXTEENTH = ONE >> 4;
const { Bright } = Sprite;
const { Key, Exit, Obstacle } = Role;

/** Its size is in sixteenths of a tile. */
function kind(
  type: number,
  texture: number,
  size: number,
  rest: ThingKind & ActorKind = {},
) {
  return Object.freeze({ type, texture, size: size * SIXTEENTH, ...rest });
}

export const KINDS: readonly (ThingKind & ActorKind)[] = Object.freeze([
  kind(Type.Skeleton, Art.skeleton, 13, { facings: 5, health: 3 }),
  kind(Type.Warlock, Art.warlock, 14, { facings: 5, health: 4 }),
  kind(Type.King, Art.warlock, 21, {
    facings: 5,
    health: 24,
    radius: 6 * SIXTEENTH,
  }),
  kind(Type.GoldKey, Art.key | Bright, 7, {
    role: Key,
    value: 1,
    lift: 3 * SIXTEENTH,
  }),
  kind(Type.BlueKey, (Art.key + 1) | Bright, 7, {
    role: Key,
    value: 2,
    lift: 3 * SIXTEENTH,
  }),
  kind(Type.Potion, Art.potion | Bright, 5, { value: 25 }),
  kind(Type.Bomb, Art.bomb | Bright, 5, { value: 2 }),
  kind(Type.Coins, Art.coins | Bright, 6, { value: 25 }),
  kind(Type.Chest, Art.chest | Bright, 9, { value: 200 }),
  kind(Type.Crown, Art.crown, 8, {
    role: Exit,
    value: 1000,
    lift: 5 * SIXTEENTH,
    light: 2,
  }),
  kind(Type.Exit, Art.portal, 16, { role: Exit, frames: 2, light: 3 }),
  kind(Type.Brazier, Art.brazier, 13, { role: Obstacle, frames: 2, light: 4 }),
  kind(Type.Lamp, Art.lamp, 12, { lift: 4 * SIXTEENTH, light: 3 }),
  kind(Type.Barrel, Art.barrel, 12, { role: Obstacle }),
  kind(Type.Pillar, Art.pillar, 16, { role: Obstacle }),
  kind(Type.Bones, Art.bones, 13),
  kind(Type.Rags, Art.warlock + Act.Dead, 14),
  kind(Type.Torchlight, 0, 0, { light: 3 }),
]);
