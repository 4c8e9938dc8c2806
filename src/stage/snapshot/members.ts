/** What is kept of actors and projectiles alike. */
import type { Member } from "../../actors/pool.js";
import { type Tape, keep, keepNear } from "./tape.js";
import { keepTexture } from "./textures.js";

/** All but its `id` and `type`, which say what is usual for it. @kernel */
export function keepMember(
  tape: Tape,
  summaries: Int32Array,
  member: Member,
  usual: Member,
): void {
  member.x = keepNear(tape, member.x, usual.x);
  member.y = keepNear(tape, member.y, usual.y);
  member.z = keep(tape, member.z, usual.z);
  member.angle = keep(tape, member.angle, usual.angle);
  member.texture = keepTexture(tape, summaries, member.texture, usual.texture);
  member.size = keep(tape, member.size, usual.size);
  member.lift = keep(tape, member.lift, usual.lift);
  member.style = keep(tape, member.style, usual.style);
}
