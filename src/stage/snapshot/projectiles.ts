/** What is kept of projectiles. The usual one is the one before. */
import { Projectile } from "../../actors/projectile.js";
import type { Stage } from "../stage.js";
import { keepMember } from "./members.js";
import { type Tape, keep, keepNear } from "./tape.js";

export function keepProjectiles(tape: Tape, stage: Stage): void {
  const { projectiles } = stage;
  const { summaries } = stage.view.pack;
  if (tape.isReading) projectiles.clear();
  const count = keep(tape, projectiles.count, 0);
  projectiles.makeRoom(count);
  projectiles.count = count;
  projectiles.lastId = keep(tape, projectiles.lastId, 0);
  let usual = new Projectile();
  for (let i = 0; i < count; i++) {
    keepProjectile(tape, summaries, projectiles.list[i], usual);
    usual = projectiles.list[i];
  }
}

/** @kernel */
function keepProjectile(
  tape: Tape,
  summaries: Int32Array,
  one: Projectile,
  usual: Projectile,
): void {
  one.id = keepNear(tape, one.id, usual.id + 1);
  one.type = keep(tape, one.type, usual.type);
  keepMember(tape, summaries, one, usual);
  one.speed = keep(tape, one.speed, usual.speed);
  one.slope = keep(tape, one.slope, usual.slope);
  one.zSpeed = keep(tape, one.zSpeed, usual.zSpeed);
  one.gravity = keep(tape, one.gravity, usual.gravity);
  one.bounce = keep(tape, one.bounce, usual.bounce);
  one.fuse = keep(tape, one.fuse, usual.fuse);
  one.range = keepNear(tape, one.range, usual.range);
  one.owner = keep(tape, one.owner, usual.owner);
}
