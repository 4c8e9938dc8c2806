/** What the player opens and uses. */
import { Button, type Input } from "../input/input.js";
import { STEP_X, STEP_Y, TileKind, sideToward } from "../level/plan.js";
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { abs, imuldiv } from "../numbers/integer.js";
import { UNIT, cos, sin } from "../numbers/trig.js";
import { floorOfThing, nextTouched } from "../things/table.js";
import { adjoins, gapAt, kindAt, kindIn } from "../world/cells.js";
import type { Player } from "../world/player.js";
import { NO_GAP } from "../world/steps.js";
import { fixtureFaced } from "../world/use.js";
import { Used, type World } from "../world/world.js";
import type { Stage } from "./stage.js";
import { objectOf } from "./touching.js";

/** The player reaches whatever is within half a tile of the point this far ahead. */
const ARM: Fixed = (ONE * 3) >> 2;

/** Walking against something for this many ticks uses it, for boards that have no Use button. */
const LEANING_TICKS = 20;

/** Counts the ticks for which the player has walked forward and got nowhere. @kernel */
export function countLeaning(
  stage: Stage,
  input: Input,
  lastX: Fixed,
  lastY: Fixed,
): void {
  const { x, y, walkSpeed } = stage.player;
  const isHeld =
    (input & Button.Forward) !== 0 &&
    abs(x - lastX) + abs(y - lastY) < walkSpeed >> 2;
  stage.leaning = isHeld ? stage.leaning + 1 : 0;
}

/**
 * Walking opens the door ahead. Use, or leaning, acts on the first of these: an
 * actor or a thing within reach, or the cell that the player faces.
 */
export function reachOut(stage: Stage, input: Input, leaning: number): void {
  const { player, world, rules } = stage;
  if (stage.pressed & Button.Use || leaning === LEANING_TICKS) {
    useAhead(stage);
    return;
  }
  if (!(input & Button.Forward) || !facesDoor(world, player)) return;
  if (world.use(player, stage.keys) !== Used.Opened) return;
  const side = sideToward(player.angle);
  const x = (player.x >> FIXED_BITS) + STEP_X[side];
  const y = (player.y >> FIXED_BITS) + STEP_Y[side];
  rules.onUse?.(Used.Opened, world.used, x, y, TileKind.Door);
}

/** @kernel */
export function facesDoor(world: World, player: Player): boolean {
  const side = sideToward(player.angle);
  const gap = fixtureFaced(world, player.x, player.y, player.z, side);
  return gap !== NO_GAP && kindIn(world, gap) === TileKind.Door;
}

/** Whether a point is on the player's storey, and less than a tile above or below their feet. @kernel */
function isAtHand(
  world: World,
  player: Player,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): boolean {
  const own = gapAt(world, player.x, player.y, player.z);
  return abs(z - player.z) < ONE && adjoins(world, own, gapAt(world, x, y, z));
}

function useAhead(stage: Stage): void {
  const { player, world, rules } = stage;
  const handX = player.x + imuldiv(ARM, cos(player.angle), UNIT);
  const handY = player.y + imuldiv(ARM, sin(player.angle), UNIT);
  if (useActor(stage, handX, handY) || useThing(stage, handX, handY)) return;

  const side = sideToward(player.angle);
  const x = (player.x >> FIXED_BITS) + STEP_X[side];
  const y = (player.y >> FIXED_BITS) + STEP_Y[side];
  const kind = kindAt(world, x, y, player.z);
  const gap = fixtureFaced(world, player.x, player.y, player.z, side);
  let used = world.use(player, stage.keys);
  const isInReach = !rules.hasBombs && gap !== NO_GAP;
  if (isInReach && world.breakWall(x, y, player.z)) used = Used.Pushed;
  rules.onUse?.(used, world.used, x, y, kind);
}

function useActor(stage: Stage, x: Fixed, y: Fixed): boolean {
  const { actors, player } = stage;
  for (let i = 0; i < actors.count; i++) {
    const actor = actors.list[i];
    if (abs(actor.x - x) > ONE >> 1 || abs(actor.y - y) > ONE >> 1) continue;
    if (!isAtHand(stage.world, player, actor.x, actor.y, actor.z)) continue;
    const kind = stage.kinds.ofType(actor.type);
    if (!kind?.use) continue;
    kind.use(actor.object, actor, actor.data, 0);
    return true;
  }
  return false;
}

function useThing(stage: Stage, x: Fixed, y: Fixed): boolean {
  const { things, player } = stage;
  for (let id = 0; (id = nextTouched(things, x, y, id)) !== 0;) {
    const thing = things.read(id);
    const z = floorOfThing(things, id);
    if (!isAtHand(stage.world, player, thing.x, thing.y, z)) continue;
    const kind = stage.kinds.ofType(thing.type);
    if (!kind?.use) continue;
    kind.use(objectOf(stage, id), undefined, stage.dataOf(id), id);
    return true;
  }
  return false;
}
