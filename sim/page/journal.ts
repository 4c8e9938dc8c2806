/**
 * All that has been played since the game was switched on. The engine is
 * deterministic, so a fresh app that is given the same inputs ends in the same
 * state: that is how a game goes on after a reload, or on another board.
 *
 * Once the code or the level has changed, the same inputs would lead somewhere
 * else. So the journal has the player's pose after each tick too, and leads them
 * along that trail, to take the same keys and push the same walls.
 */
import {
  type App,
  type Controls,
  type Input,
  ONE,
  type Pose,
  TICKS_PER_SECOND,
} from "../../src/index.js";
import type { Records } from "../browser/saves.js";
import {
  type Whereabouts,
  leadPlayer,
  poseOf,
  returnTo,
  whereaboutsOf,
} from "./whereabouts.js";

/** A run of ticks that were alike. `jumped`: the game moved the player, to another level perhaps. */
type Step = [
  ticks: number,
  input: Input,
  controls: Controls,
  jumped: boolean,
  ...pose: number[],
];

/** Plain data, so that it can be kept as JSON while the page reloads. */
export interface Journal {
  /** The saves that the game was switched on with. */
  records: Records;
  /** Where it started, if not at the game's own start. */
  from?: Whereabouts;
  steps: Step[];
  ticks: number;
  /** Where it has got to. */
  now?: Whereabouts;
}

/** Three quarters of an hour with the player never still: 4 MB of JSON, of the 16 that Firefox lets a page keep. */
const MAX_STEPS = 80_000;
/** Three hours. Every reload plays them all again, and must not take long. */
const MAX_TICKS = 3 * 60 * 60 * TICKS_PER_SECOND;

export function newJournal(records: Records, from?: Whereabouts): Journal {
  return { records, from, steps: [], ticks: 0, now: from };
}

export function isFull({ steps, ticks }: Journal): boolean {
  return steps.length >= MAX_STEPS || ticks >= MAX_TICKS;
}

/** Ticks, and says whether that moved the player farther than anyone walks. */
function tickJumps(app: App, input: Input): boolean {
  const from = poseOf(app);
  app.tick(input);
  const to = app.player;
  return !!from && !!to && Math.hypot(to.x - from.x, to.y - from.y) > ONE;
}

/** Ticks the app, and notes that. A tick that throws is left out. */
export function tickAndNote(
  journal: Journal,
  app: App,
  input: Input,
  controls: Controls,
): void {
  const jumped = tickJumps(app, input);
  journal.now = whereaboutsOf(app);
  if (isFull(journal)) return;
  const { pose } = journal.now;
  const place = pose ? [pose.x, pose.y, pose.angle] : [];
  const step: Step = [1, input, controls, jumped, ...place];
  const last = journal.steps.at(-1);
  if (last && step.every((it, i) => i === 0 || it === last[i])) last[0]++;
  else journal.steps.push(step);
  journal.ticks++;
}

/**
 * Brings a fresh app to where the journal ends. `setControls` hears what it was
 * being played with at the time. False if the game now goes another way: it
 * jumps the player where it did not, or does not where it did.
 */
export function catchUp(
  journal: Journal,
  app: App,
  setControls: (controls: Controls) => void,
): boolean {
  if (journal.from) returnTo(app, journal.from);
  for (const [ticks, input, controls, jumped, ...place] of journal.steps) {
    const [x, y, angle] = place;
    const pose: Pose | undefined = place.length ? { x, y, angle } : undefined;
    setControls(controls);
    for (let i = 0; i < ticks; i++) {
      if (tickJumps(app, input) !== jumped) return false;
      if (pose) leadPlayer(app, pose);
    }
  }
  return true;
}
