/**
 * Where a stage's view looks from, and how far it is tilted. The stage owns both: it
 * adds what the game has asked for with `look` to what the player has done.
 */
import { eyeOf } from "../actors/actor.js";
import { Button, type Input } from "../input/input.js";
import { type Fixed, ONE, type Pixel } from "../numbers/fixed.js";
import { clamp } from "../numbers/integer.js";
import type { Stage } from "./stage.js";

/** How fast LookUp and LookDown tilt the view. */
const PITCH_SPEED: Pixel = 6;

/** How fast the eye sinks and rises when the player's height changes. */
const EYE_SPEED: Fixed = ONE >> 4;

/** Tilts the view as the input asks, and brings its eye toward where guards look for it. @kernel */
export function moveEye(stage: Stage, input: Input): void {
  const { player, eye } = stage;
  let { pitch } = stage;
  if (input & (Button.LookUp | Button.LookDown)) {
    const step = input & Button.LookUp ? PITCH_SPEED : -PITCH_SPEED;
    const limit = stage.view.height >> 1;
    pitch = clamp(pitch + step, 0 - limit, limit);
  }
  const wanted = eyeOf(player) - player.z;
  setEye(stage, pitch, clamp(wanted, eye - EYE_SPEED, eye + EYE_SPEED));
}

/** As a level starts, the player looks straight ahead. @kernel */
export function levelEye(stage: Stage): void {
  setEye(stage, 0, eyeOf(stage.player) - stage.player.z);
}

/** Gives the view the player's share and the game's. */
export function aimView(stage: Stage): void {
  stage.view.look(stage.pitch + stage.tilt, stage.eye + stage.rise);
}

function setEye(stage: Stage, pitch: Pixel, eye: Fixed): void {
  if (pitch === stage.pitch && eye === stage.eye) return;
  stage.pitch = pitch;
  stage.eye = eye;
  aimView(stage);
}
