/**
 * Shows a stage part way between its last two ticks. It notes where everything is
 * each time that it is drawn. For one cast it then moves all of that back by the
 * frame's lag, and afterwards puts it exactly where it was.
 */
import type { Member } from "../actors/pool.js";
import { HALF_TURN, TURN } from "../numbers/angle.js";
import { type Fixed, ONE } from "../numbers/fixed.js";
import { abs, idiv, imuldiv, max } from "../numbers/integer.js";
import { NO_WORDS, allocate, roomFor } from "../numbers/memory.js";
import type { FrameTime } from "../paint/screen.js";
import type { View, Viewpoint } from "../view/view.js";
import { type Box, EMPTY_BOX } from "../world/box.js";
import { gapAt, stopsBodies } from "../world/cells.js";
import { addSprites } from "./sprites.js";
import type { Stage } from "./stage.js";

// `notes` has two words for each thing noted: as it was a tick ago, and as it is.
const Note = Object.freeze({
  Ticks: 0,
  Pitch: 1,
  EyeHeight: 2,
  Angle: 3,
  Player: 4,
  World: 8,
});
/** A body's notes are its id, x, y and z. */
const BODY_NOTES = 4;

/** Notes that are older than this many ticks are of no use. */
const MOST_TICKS = 3;

/** One that goes farther than this in a tick was put there, and is not shown on the way. */
const FARTHEST_STEP: Fixed = (ONE * 3) >> 2;
const FARTHEST_FLIGHT: Fixed = 8 * ONE;

export class Tween {
  /** Where the player's eye is for this frame. */
  readonly eye = { x: 0, y: 0, z: 0, angle: 0 };
  notes: Int32Array = NO_WORDS;
  /** What stand in for the world's own tables, which the painter reads after the cast. */
  floors: Int32Array = NO_WORDS;
  ceilings: Int32Array = NO_WORDS;
  boxes: Int32Array = NO_WORDS;
  lag: Fixed = 0;
  /** Whether a tick has passed since the last notes; and whether those are of no use. */
  isLater = false;
  isFresh = false;
  private ticks = 0;
  private passed = 1;
  private loads = -1;

  /** Casts a view, and adds the stage's sprites, behind the last tick. */
  cast(
    stage: Stage,
    time: FrameTime,
    view: View,
    eye: Viewpoint | undefined,
  ): void {
    const { world } = stage;
    const { floors, ceilings } = world;
    const { scene } = view;
    this.isLater = time.ticks !== this.ticks;
    if (this.isLater) this.passed = time.ticks - this.ticks;
    this.ticks = time.ticks;
    this.isFresh =
      world.loads !== this.loads || this.passed < 1 || this.passed > MOST_TICKS;
    this.makeRoom(stage);
    this.lag = idiv(time.lag, this.isFresh ? 1 : this.passed);
    lookBack(this, stage);
    view.cast(world, eye ?? this.eye);

    // Nothing from here to `putBack` throws, or runs the game's code.
    moveBack(this, stage, view, view === stage.view);
    scene.floors = world.floors = this.floors;
    scene.ceilings = world.ceilings = this.ceilings;
    scene.boxes = this.boxes;
    addSprites(stage, view);
    world.floors = floors;
    world.ceilings = ceilings;
    putBack(this, stage);
  }

  private makeRoom({ world, actors, projectiles }: Stage): void {
    const tiles = world.floors.length;
    const bodies = actors.list.length + projectiles.list.length;
    const words =
      2 *
      (Note.World + 2 * tiles + world.level.fixtureCount + bodies * BODY_NOTES);
    if (world.loads === this.loads && words === this.notes.length) return;
    this.loads = world.loads;
    this.isFresh = true;
    const bytes = 4 * (words + 2 * tiles + world.level.fixtureCount);
    let memory = this.notes.buffer;
    if (memory.byteLength < bytes)
      memory = allocate(roomFor(bytes, memory.byteLength));
    this.notes = new Int32Array(memory, 0, words);
    this.floors = new Int32Array(memory, words * 4, tiles);
    this.ceilings = new Int32Array(memory, (words + tiles) * 4, tiles);
    this.boxes = new Int32Array(
      memory,
      (words + 2 * tiles) * 4,
      world.level.fixtureCount,
    );
  }
}

/** Notes a value as it is now, and returns what it was a tick ago. */
function note(tween: Tween, at: number, value: number): number {
  const { notes } = tween;
  if (tween.isFresh) notes[2 * at] = value;
  else if (tween.isLater) notes[2 * at] = notes[2 * at + 1];
  notes[2 * at + 1] = value;
  return notes[2 * at];
}

function between(tween: Tween, was: number, now: number): number {
  return now + imuldiv(was - now, tween.lag, ONE);
}

/** Works out the eye, and the world's heights and boxes, for this frame. @kernel */
export function lookBack(tween: Tween, stage: Stage): void {
  const { world, player } = stage;
  const { eye } = tween;
  const { scene } = stage.view;
  note(tween, Note.Ticks, stage.ticks);
  note(tween, Note.Pitch, scene.pitch);
  note(tween, Note.EyeHeight, scene.eyeHeight);

  let at = Note.World;
  for (let tile = 0; tile < world.floors.length; tile++) {
    const floor = world.floors[tile];
    const ceiling = world.ceilings[tile];
    tween.floors[tile] = between(tween, note(tween, at++, floor), floor);
    tween.ceilings[tile] = between(tween, note(tween, at++, ceiling), ceiling);
  }
  for (let i = 0; i < tween.boxes.length; i++) {
    const box = world.fixtures.boxes[i];
    tween.boxes[i] = boxBetween(tween, note(tween, at++, box), box);
  }

  const turn = note(tween, Note.Angle, player.angle) - player.angle;
  const back = ((turn + HALF_TURN) & (TURN - 1)) - HALF_TURN;
  eye.x = player.x;
  eye.y = player.y;
  eye.z = player.eyeZ;
  const hasWalked = moveBody(tween, Note.Player, eye, 0, FARTHEST_STEP);
  eye.angle = player.angle + (hasWalked ? between(tween, back, 0) : 0);
  if (stopsBodies(world, gapAt(world, eye.x, eye.y, player.z))) {
    eye.x = player.x;
    eye.y = player.y;
  }
}

/** Moves the actors and projectiles back. The stage's own view also gets its tilt and its eye's height part way. @kernel */
export function moveBack(
  tween: Tween,
  { actors, projectiles }: Stage,
  { scene }: View,
  isOwn: boolean,
): void {
  const { notes } = tween;
  // While a game is paused, its sparks stand still.
  scene.lag =
    notes[2 * Note.Ticks] === notes[2 * Note.Ticks + 1] ? 0 : tween.lag;
  if (isOwn) {
    scene.lean = between(tween, notes[2 * Note.Pitch] - scene.pitch, 0);
    scene.feet += between(
      tween,
      notes[2 * Note.EyeHeight] - scene.eyeHeight,
      0,
    );
  }
  let at = firstBody(tween);
  for (let i = 0; i < actors.list.length; i++, at += BODY_NOTES) {
    moveBody(tween, at, actors.list[i], actors.list[i].id, FARTHEST_STEP);
  }
  for (let i = 0; i < projectiles.list.length; i++, at += BODY_NOTES) {
    moveBody(
      tween,
      at,
      projectiles.list[i],
      projectiles.list[i].id,
      FARTHEST_FLIGHT,
    );
  }
}

/** Notes a body's place, and moves it back. False if it has only just been put there. */
function moveBody(
  tween: Tween,
  at: number,
  body: { x: Fixed; y: Fixed; z: Fixed },
  id: number,
  farthest: Fixed,
): boolean {
  const isSame = note(tween, at, id) === id;
  const x = note(tween, at + 1, body.x);
  const y = note(tween, at + 2, body.y);
  const z = note(tween, at + 3, body.z);
  if (!isSame || max(abs(x - body.x), abs(y - body.y)) > farthest) return false;
  body.x = between(tween, x, body.x);
  body.y = between(tween, y, body.y);
  body.z = between(tween, z, body.z);
  return true;
}

function boxBetween(tween: Tween, was: Box, now: Box): Box {
  if (was === now || was === EMPTY_BOX || now === EMPTY_BOX) return now;
  let box = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    box |=
      between(tween, (was >> shift) & 0xff, (now >> shift) & 0xff) << shift;
  }
  return box;
}

function firstBody(tween: Tween): number {
  return Note.World + 2 * tween.floors.length + tween.boxes.length;
}

/** @kernel */
export function putBack(tween: Tween, { actors, projectiles }: Stage): void {
  const next = putBodiesBack(tween, firstBody(tween), actors.list);
  putBodiesBack(tween, next, projectiles.list);
}

function putBodiesBack(
  { notes }: Tween,
  at: number,
  list: readonly Member[],
): number {
  for (let i = 0; i < list.length; i++, at += BODY_NOTES) {
    list[i].x = notes[2 * at + 3];
    list[i].y = notes[2 * at + 5];
    list[i].z = notes[2 * at + 7];
  }
  return at;
}
