export { Actor, type ActorKind, type Body } from "./actor.js";
export { Actors } from "./actors.js";
export { blast, breakWalls } from "./blast.js";
export { hitscan } from "./hitscan.js";
export { isClearLine } from "./line.js";
export { NO_WAY, PATH_REACH, type Paths } from "./paths.js";
export { facingPicture, frameOf } from "./pictures.js";
export type { Kind } from "./pool.js";
export {
  type Landing,
  Projectile,
  type ProjectileKind,
  Projectiles,
} from "./projectiles.js";
export { Random } from "./random.js";
export { type Collector, type ThingKind, Things } from "./things.js";

export { Dungeon } from "../dungeon/dungeon.js";
export type { Style, Theme } from "../dungeon/theme.js";

export * from "../replay/file.js";
export * from "../replay/replay.js";
