// Numbers
export * from "./numbers/angle.js";
export * from "./numbers/colour.js";
export * from "./numbers/fixed.js";
export * from "./numbers/hash.js";
export * from "./numbers/integer.js";
export * from "./numbers/memory.js";
export { type Ratio, UNIT, atan2, cos, sin } from "./numbers/trig.js";

// Levels and packs
export { buildLevel } from "./level/build.js";
export { Level } from "./level/level.js";
export * from "./level/plan.js";
export { Pack } from "./pack/pack.js";

// The world
export type { IsOccupied } from "./world/fixtures.js";
export { Hit } from "./world/hit.js";
export { type Disc, discTouches, moveDisc } from "./world/move.js";
export { Player } from "./world/player.js";
export { castRay } from "./world/ray.js";
export { Used, World } from "./world/world.js";

// Seeing
export { ColumnHit } from "./view/column.js";
export type { ViewOptions } from "./view/lens.js";
export { Sprite, View } from "./view/view.js";

// Painting
export { Frame } from "./paint/frame.js";
export { paintFlat } from "./paint/flat.js";
export * from "./paint/glyph.js";
export type { Surface } from "./paint/surface.js";
export * from "./paint/text.js";

// Circles, sight, light and maps
export * from "./sight/index.js";

// Actors, dungeons and replays
export * from "./actors/index.js";

// Games and hosts
export * from "./app/app.js";
export { Clock } from "./app/clock.js";
export * from "./app/index.js";
export * from "./app/input.js";
export * from "./app/layout.js";
export { viewer } from "./app/viewer.js";
