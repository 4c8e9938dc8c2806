/**
 * The parts of a level in play, in the order of their tape. Each part's file lists
 * its fields. Any change to these changes the stored format: see `SNAPSHOT_VERSION`.
 */
import type { Stage } from "../stage.js";
import { keepActors } from "./actors.js";
import { keepAutomap } from "./automap.js";
import { keepData } from "./data.js";
import { keepDecals } from "./decals.js";
import { keepLights } from "./lights.js";
import { keepParticles } from "./particles.js";
import { keepPlayer } from "./player.js";
import { keepProjectiles } from "./projectiles.js";
import { type Tape, keep } from "./tape.js";
import { keepThings } from "./things.js";
import { keepWorld } from "./world.js";

/**
 * The level in play `isWhole`. One that has been left does without what nobody
 * could miss on coming back: sparks, the player's motion, and each actor's next steps.
 */
export function keepLevel(tape: Tape, stage: Stage, isWhole: boolean): void {
  const { world } = stage;
  const { summaries } = stage.view.pack;
  stage.ticks = keep(tape, stage.ticks, 0);
  stage.keys = keep(tape, stage.keys, 0);
  keepWorld(tape, summaries, world, stage.ticks);
  keepDecals(tape, summaries, world);
  keepThings(tape, summaries, stage.things, stage.kinds, isWhole);
  keepActors(tape, stage, isWhole);
  keepProjectiles(tape, stage);
  keepData(tape, stage);
  keepLights(tape, stage);
  keepAutomap(tape, world);
  if (!isWhole) return;
  keepPlayer(tape, stage);
  keepParticles(tape, stage.particles);
}
