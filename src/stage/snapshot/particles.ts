/** What is kept of particles. Each is near the one before, which is mostly of its burst. */
import { Particle } from "../../particles/particle.js";
import type { Particles } from "../../particles/particles.js";
import { type Tape, keep, keepNear } from "./tape.js";

/** It comes last on a tape, since it stops reading where an update has left no room. @kernel */
export function keepParticles(tape: Tape, particles: Particles): void {
  const { all, specs, random } = particles;
  random.state = keep(tape, random.state, 0);
  particles.count = Math.min(keep(tape, particles.count, 0), all.length);
  const last = new Particle();
  for (let i = 0; i < particles.count; i++) {
    const one = all.at(i);
    last.x = one.x = keepNear(tape, one.x, last.x);
    last.y = one.y = keepNear(tape, one.y, last.y);
    last.z = one.z = keepNear(tape, one.z, last.z);
    one.dx = keep(tape, one.dx, 0);
    one.dy = keep(tape, one.dy, 0);
    one.dz = keep(tape, one.dz, 0);
    last.kind = keep(tape, one.kind, last.kind);
    one.kind = Math.min(last.kind, specs.length - 1);
    last.age = one.age = keep(tape, one.age, last.age);
    last.life = one.life = keepNear(tape, one.life, last.life);
  }
}
