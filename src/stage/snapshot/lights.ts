/** What is kept of lights: each source, and who carries it. The light in the cells is worked out again. */
import type { Member } from "../../actors/pool.js";
import { LOWEST } from "../../level/placings.js";
import { Source, type Sources } from "../../light/sources.js";
import { FIXED_BITS } from "../../numbers/fixed.js";
import type { Stage } from "../stage.js";
import type { Things } from "../../things/things.js";
import { gapOfCell } from "../../world/cells.js";
import { type Tape, keep, keepFlag } from "./tape.js";

/** It comes after things, actors and projectiles. */
export function keepLights(tape: Tape, stage: Stage): void {
  const { lights } = stage;
  const { sources } = lights;
  const end = keep(tape, sources.end, 0);
  if (tape.isReading) {
    const { places } = sources;
    lights.load(false);
    if (places > 0) sources.makeRoom(Math.max(places, end));
    sources.end = end;
  }
  keepSources(tape, sources, stage.things);
  keepCarriers(tape, stage);
  if (tape.isReading) lights.tick();
}

/** The usual source is like the one before, and where its thing is. @kernel */
function keepSources(tape: Tape, sources: Sources, things: Things): void {
  const usual = new Source();
  let id = 1;
  for (let light = 0; light < sources.end; light++) {
    const source = sources.list.at(light);
    source.isUsed = keepFlag(tape, source.isUsed, true);
    if (!source.isUsed) continue;
    for (; id <= things.last; id++) {
      const thing = things.records.at(id);
      if (thing.frames === 0 || thing.light < light) continue;
      usual.x = thing.x >> FIXED_BITS;
      usual.y = thing.y >> FIXED_BITS;
      break;
    }
    source.x = keep(tape, source.x, usual.x);
    source.y = keep(tape, source.y, usual.y);
    const lowest = gapOfCell(things.world, source.x, source.y, LOWEST);
    source.gap = keep(tape, source.gap, lowest);
    source.isWall = keepFlag(tape, source.isWall, false);
    usual.radius = source.radius = keep(tape, source.radius, usual.radius);
    source.brightness = keep(tape, source.brightness, usual.brightness);
    usual.brightness = source.brightness;
    if (tape.isReading) source.isStale = sources.isStale = true;
  }
}

function keepCarriers(tape: Tape, { lamps, actors, projectiles }: Stage): void {
  const count = keep(tape, lamps.count, 0);
  if (tape.isReading) lamps.clear();
  for (let i = 0; i < count; i++) {
    const { carriers, carried } = lamps;
    const isActor = actors.list.includes(carriers[i] as never);
    const pool = keepFlag(tape, isActor, true) ? actors : projectiles;
    const id = keep(tape, carried[i * 2] ?? 0, 0);
    const light = keep(tape, carried[i * 2 + 1] ?? 0, 0);
    if (!tape.isReading) continue;
    const members: readonly Member[] = pool.list;
    const member = members.find((one) => one.id === id);
    lamps.attach(member, id, light);
  }
}
