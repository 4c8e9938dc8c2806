/** Plays the crawler's recorded win, with its saves kept as a board's records. */
import { machineOf } from "../../../bench/programs/playthrough.js";
import game from "../../../examples/crawler/game.js";
import {
  HASH_SEED,
  Playback,
  decodeRecord,
  encodeRecord,
} from "../../../src/index.js";

export default function (rig) {
  let record;
  const app = game({
    ...machineOf(rig),
    load: () => record && decodeRecord(record),
    save: (_name, values) => Boolean((record = encodeRecord(values))),
  });
  const inputs = new Playback(rig.input);
  for (let tick = 1; !inputs.done; tick++) {
    app.tick(inputs.next());
    if (tick % 25 !== 0) continue;
    app.draw();
    rig.report(`pixels ${tick}`, rig.hashPixels(HASH_SEED));
    rig.report(`state ${tick}`, app.hash());
  }
  rig.report("save", decodeRecord(record).join(" "));
  rig.report("final state", app.hash());
}
