/** What is kept of things. The usual thing of each number is the one that the level places. */
import { Role } from "../../level/plan.js";
import type { Kinds } from "../kinds.js";
import { file } from "../../things/buckets.js";
import { ThingRecord, copyThing } from "../../things/table.js";
import type { Things } from "../../things/things.js";
import { LOOK_BRIGHT } from "../../view/scene.js";
import { LOWEST, gapAt } from "../../world/cells.js";
import { type Tape, keep, keepFlag, keepNear } from "./tape.js";
import { keepTexture } from "./textures.js";

/** Unless it `isWhole`, the order in which free numbers will be given out is not kept. */
export function keepThings(
  tape: Tape,
  summaries: Int32Array,
  things: Things,
  kinds: Kinds,
  isWhole: boolean,
): void {
  const last = keep(tape, things.last, 0);
  if (tape.isReading) {
    things.clear();
    things.makeRoom(last);
    things.last = last;
  }
  keepEach(tape, summaries, things, kinds);
  if (isWhole) keepFreeNumbers(tape, things);
}

/** @kernel */
function keepEach(
  tape: Tape,
  summaries: Int32Array,
  things: Things,
  kinds: Kinds,
): void {
  const { records, world } = things;
  const usual = new ThingRecord();
  let placed = -1;
  let light = -1;
  for (let id = 1; id <= things.last; id++) {
    const thing = records.at(id);
    // Past the level's own things, the usual one is the one before.
    placed = kinds.nextPlaced(world.level, placed, false);
    const isPlaced = placed < world.level.thingCount;
    if (isPlaced && kinds.describe(world.level, placed, usual) !== 0)
      if (usual.texture !== 0) usual.texture |= LOOK_BRIGHT;

    if (keepFlag(tape, thing.frames !== 0, true)) {
      keepThing(tape, summaries, thing, usual);
      const lowest = gapAt(world, thing.x, thing.y, LOWEST);
      thing.gap = keep(tape, thing.gap, lowest);
      const isLit = keepFlag(tape, thing.light >= 0, false);
      if (isLit) light = keepNear(tape, thing.light, light + 1);
      thing.light = isLit ? light : -1;
      if (!isPlaced) copyThing(thing, usual);
      if (!tape.isReading) continue;
      file(things.buckets, id, thing.x, thing.y);
      things.count++;
    } else if (tape.isReading) {
      thing.frames = 0;
      thing.role = Role.Prop;
      thing.value = things.free;
      things.free = id;
    }
  }
}

function keepThing(
  tape: Tape,
  summaries: Int32Array,
  thing: ThingRecord,
  usual: ThingRecord,
): void {
  thing.x = keep(tape, thing.x, usual.x);
  thing.y = keep(tape, thing.y, usual.y);
  thing.texture = keepTexture(tape, summaries, thing.texture, usual.texture);
  thing.frames = keep(tape, thing.frames, Math.max(usual.frames, 1));
  thing.size = keep(tape, thing.size, usual.size);
  thing.lift = keep(tape, thing.lift, usual.lift);
  thing.type = keep(tape, thing.type, usual.type);
  thing.value = keep(tape, thing.value, usual.value);
  thing.role = keep(tape, thing.role, usual.role);
  thing.source = keep(tape, thing.source, usual.source);
}

/** @kernel */
function keepFreeNumbers(tape: Tape, things: Things): void {
  things.free = keep(tape, things.free, 0);
  for (let id = things.free; id !== 0;) {
    const thing = things.records.at(id);
    id = thing.value = keepNear(tape, thing.value, id - 1);
  }
}
