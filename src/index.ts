/**
 * The engine's public API, in the order in which data flows: a level, the world
 * in play, a view of it, and pixels.
 */

// Numbers
export * from "./numbers/angle.js";
export { type Colour, blend, rgb, toRgb24 } from "./numbers/colour.js";
export * from "./numbers/fixed.js";
export { HASH_SEED, mix, mixAll, nameId } from "./numbers/hash.js";
export { clamp, idiv, imuldiv, isqrt } from "./numbers/integer.js";
export { allocate } from "./numbers/memory.js";
export { Random } from "./numbers/random.js";
export { Records } from "./numbers/records.js";
export { type Ratio, UNIT, atan2, cos, sin } from "./numbers/trig.js";

// Circles
export * from "./circle/index.js";

// Levels and packs
export { Dungeon } from "./dungeon/dungeon.js";
export type { Piece, Style, Theme } from "./dungeon/theme.js";
export { buildLevel } from "./level/build.js";
export { Level } from "./level/level.js";
export { LevelObject, ObjectKind } from "./level/objects.js";
export {
  type AreaPlan,
  BODY_HEIGHT,
  FULL_LIGHT,
  type LevelPlan,
  type LiftPlan,
  MAX_HEIGHT,
  MAX_STEP,
  type Point,
  type Property,
  type RoutePlan,
  type StairsPlan,
  Corner,
  NO_TILE,
  type Slab,
  type StoreyPlan,
  type OnStorey,
  MAX_KEY,
  MAX_LEVEL_SIDE,
  type Pose,
  Role,
  Side,
  type Texture,
  type Thing,
  type ThingPlan,
  type Tile,
  TileKind,
} from "./level/plan.js";
export type { Image } from "./pack/images.js";
export { Pack } from "./pack/pack.js";
export type { Animation } from "./pack/tags.js";

// The world
export { GRAVITY } from "./world/body.js";
export { Hit, Part } from "./world/hit.js";
export { type Disc, discTouches, moveDisc } from "./world/move.js";
export { Player } from "./world/player.js";
export { castRay } from "./world/ray.js";
export type { Look } from "./world/tables.js";
export { type Area, Used, World } from "./world/world.js";

// Sight and light
export { fieldOfView, fieldOfViewCone } from "./sight/field.js";
export { type Light, Lights, NO_LIGHT } from "./light/lights.js";
export { isClearLine, lineOfSight } from "./sight/line.js";
export { MAX_LIGHT_RADIUS } from "./light/sources.js";

// Things, actors, shots and particles
export { Actor, type ActorKind, type Body } from "./actors/actor.js";
export { Actors } from "./actors/actors.js";
export { blast, breakWalls } from "./actors/blast.js";
export { hitscan } from "./actors/hitscan.js";
export type { Paths } from "./actors/paths.js";
export { facingPicture, frameOf } from "./actors/pictures.js";
export type { Kind } from "./actors/pool.js";
export { Projectile, type ProjectileKind } from "./actors/projectile.js";
export { Projectiles } from "./actors/projectiles.js";
export type { Route } from "./actors/route.js";
export { NO_WAY } from "./actors/search.js";
export { Walk } from "./actors/walk.js";
export type { ParticleKind } from "./particles/kind.js";
export { Particles } from "./particles/particles.js";
export { type ThingKind, Things } from "./things/things.js";

// A level in play
export {
  Restored,
  type Rules,
  type Spare,
  type StageKind,
  kind,
} from "./stage/rules.js";
export { Stage } from "./stage/stage.js";

// The view
export { ColumnHit } from "./view/column.js";
export type { ViewOptions, Viewpoint } from "./view/view.js";
export { withOpacity } from "./view/glass.js";
export { Sprite, View } from "./view/view.js";

// Painting and maps
export { Automap, type AutomapOptions } from "./map/automap.js";
export { KEY_COLOURS, MapColour } from "./map/colours.js";
export { drawMap } from "./map/map.js";
export type { Band, Painter } from "./paint/band.js";
export { paintFlat } from "./paint/flat.js";
export { Frame } from "./paint/frame.js";
export type { Screen } from "./paint/screen.js";
export type { Surface } from "./paint/surface.js";

// Text
export { FONT } from "./text/built-in.js";
export type { Font } from "./pack/font.js";
export { type Glyph, drawGlyph, makeGlyph } from "./text/glyph.js";
export { type Label, label } from "./text/label.js";
export * from "./text/paragraph.js";
export {
  TEXT_ADVANCE,
  TEXT_HEIGHT,
  drawNumber,
  drawText,
  textWidth,
} from "./text/text.js";

// Games and replays
export * from "./app/app.js";
export type { Controls } from "./input/controls.js";
export {
  type ButtonNames,
  CONTROLS_HELP,
  TOUCH_LABELS,
  helpFor,
} from "./input/help.js";
export {
  Button,
  FULL_LEAN,
  type Input,
  TOUCH,
  keyOf,
  steerOf,
  strafeOf,
  touchX,
  touchY,
  turnOf,
  walkOf,
  withKey,
  withStick,
  withTouch,
  withTurn,
} from "./input/input.js";
export { Presses } from "./input/presses.js";
export { Dialogue, type DialogueOptions } from "./menu/dialogue.js";
export type { BoxOptions, Draw } from "./menu/box.js";
export type { MenuItem, MenuOptions } from "./menu/grid.js";
export { Menu } from "./menu/menu.js";
export { type GameScreen, type Play, Screens } from "./app/screens.js";
export { layOut } from "./app/layout.js";
export {
  type Figure,
  StatusBar,
  type StatusBarOptions,
} from "./app/status-bar.js";
export { viewer } from "./app/viewer.js";
export * from "./replay/file.js";
export * from "./replay/replay.js";

// What a host is made from
export { Clock } from "./app/clock.js";
export {
  type ButtonScheme,
  PAUSE_TICKS,
  TOUCH_COLUMNS,
  TOUCH_ROWS,
  TOUCH_ZONES,
  buttonScheme,
  touchInput,
} from "./input/controls.js";
export {
  type Saved,
  decodeRecord,
  encodeRecord,
  saveName,
} from "./saves/record.js";
export type { Clip } from "./pack/sounds.js";
export { volumeAt } from "./sound/distance.js";
export { Mixer, type MusicOptions } from "./sound/mixer.js";
export { SILENCE } from "./sound/music.js";
export {
  MAX_SOUND_MILLISECONDS,
  type Sound,
  soundLength,
  synthesise,
} from "./sound/tone.js";
export type { Volume } from "./sound/voice.js";
