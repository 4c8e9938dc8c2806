/** What is kept of actors and projectiles alike. */
import type { Member } from "../actors/pool.js";
import { ONE } from "../numbers/fixed.js";
import type { StageKind } from "../stage/rules.js";
import { type Tape, keep } from "./tape.js";
import { keepTexture } from "./textures.js";

/** Gives the usual member the look of a kind. What that leaves out comes from `base`. */
export function dressAs(
  usual: Member,
  kind: StageKind | undefined,
  base?: Pick<Member, "texture" | "size" | "lift">,
): void {
  usual.texture = kind?.texture ?? base?.texture ?? 0;
  usual.size = kind?.size ?? base?.size ?? ONE;
  usual.lift = kind?.lift ?? base?.lift ?? 0;
  usual.facings = kind?.facings ?? 1;
}

/** All but its `id` and `type`, which say what is usual for it. @kernel */
export function keepMember(
  tape: Tape,
  summaries: Int32Array,
  member: Member,
  usual: Member,
): void {
  member.x = keep(tape, member.x, usual.x);
  member.y = keep(tape, member.y, usual.y);
  member.z = keep(tape, member.z, usual.z);
  member.angle = keep(tape, member.angle, usual.angle);
  member.texture = keepTexture(tape, summaries, member.texture, usual.texture);
  member.size = keep(tape, member.size, usual.size);
  member.lift = keep(tape, member.lift, usual.lift);
  member.facings = keep(tape, member.facings, usual.facings) as 1 | 5 | 8;
}
