/** What is kept of the player, and of their view. */
import type { Pose } from "../../level/plan.js";
import { ONE } from "../../numbers/fixed.js";
import { clamp } from "../../numbers/integer.js";
import type { Stage } from "../stage.js";
import { nodeAt } from "../../world/cells.js";
import type { Player } from "../../world/player.js";
import type { World } from "../../world/world.js";
import { type Tape, keep, keepNear } from "./tape.js";
import { keepNumber, keepObject } from "./values.js";

export interface Place extends Pose {
  z: number;
}

/** @kernel */
export function keepPlace(tape: Tape, place: Place, spawn: Pose): void {
  place.x = keep(tape, place.x, spawn.x);
  place.y = keep(tape, place.y, spawn.y);
  place.z = keep(tape, place.z, 0);
  place.angle = keep(tape, place.angle, spawn.angle);
}

/** All but their place. */
export function keepPlayer(tape: Tape, stage: Stage): void {
  const { player, world, level, view } = stage;
  keepMotion(tape, world, player);
  player.entered = keepObject(tape, level, player.entered);
  world.used = keepObject(tape, level, world.used);
  stage.held = keep(tape, stage.held, 0);
  stage.pressed = keep(tape, stage.pressed, 0);
  keepLeaningAndLook(tape, stage);
  stage.exitTick = keep(tape, stage.exitTick, -2);
  stage.eye = keep(tape, stage.eye, ONE >> 1);

  // A snapshot may be restored on a smaller screen.
  const middle = view.height >> 1;
  const { scene } = view;
  const pitch = keepNumber(tape, stage.pitch, 0);
  const tilt = keepNumber(tape, scene.pitch - pitch, 0);
  const eyeHeight = keep(tape, scene.eyeHeight, stage.eye);
  scene.flashColour = keep(tape, scene.flashColour, 0);
  scene.flashAmount = keep(tape, scene.flashAmount, 0);
  const settings = settingsOf(stage).map((setting, i) =>
    keepNumber(tape, setting, stage.firstSettings[i]),
  );
  if (!tape.isReading) return;
  stage.pitch = clamp(pitch, 0 - middle, middle);
  view.look(stage.pitch + tilt, eyeHeight);
  applySettings(stage, settings);
}

/** The count of leaning is never negative, so its sign says whether what the game gave `stage.look` follows. */
function keepLeaningAndLook(tape: Tape, stage: Stage): void {
  const { leaning, tilt, rise } = stage;
  const kept = keep(tape, tilt === 0 && rise === 0 ? leaning : ~leaning, 0);
  stage.leaning = kept < 0 ? ~kept : kept;
  stage.tilt = kept < 0 ? keep(tape, tilt, 0) : 0;
  stage.rise = kept < 0 ? keep(tape, rise, 0) : 0;
}

/** What a game sets as it starts, and seldom after. Those that it has not changed since take an update's values. */
export function settingsOf({ player, view }: Stage): number[] {
  const { radius, height, walkSpeed, turnSpeed, jumpHeight } = player;
  const { glow, glowReach } = view.scene;
  return [radius, height, walkSpeed, turnSpeed, jumpHeight, glow, glowReach];
}

export function applySettings(stage: Stage, settings: readonly number[]): void {
  const [radius, height, walkSpeed, turnSpeed, jumpHeight, glow, reach] =
    settings;
  const shape = { radius, height, walkSpeed, turnSpeed, jumpHeight };
  Object.assign(stage.player, shape);
  stage.view.setGlow(glow, reach);
}

/** @kernel */
function keepMotion(tape: Tape, world: World, player: Player): void {
  player.eyeZ = keepNear(tape, player.eyeZ, player.z);
  player.zSpeed = keep(tape, player.zSpeed, 0);
  player.walkDirection = keep(tape, player.walkDirection, 0);
  player.strafeDirection = keep(tape, player.strafeDirection, 0);
  player.turnDirection = keep(tape, player.turnDirection, 0);
  const usual =
    world.areaCount > 0 ? nodeAt(world, player.x, player.y, player.z) : -1;
  player.node = keep(tape, player.node, usual);
  player.lastNode = keep(tape, player.lastNode, player.node);
}
