/** Goes down twenty floors that remember, and on the last saves the game and loads it again. */
import { Pack, decodeRecord, encodeRecord } from "../../src/index.js";
import type { Rig } from "../../tools/running/rig/rig.js";
import { FLOORS, descent } from "../scenes/descent.js";

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(320, 200);
  const { stage, enter, explore } = descent({ pack, screen });
  for (let floor = 0; floor < FLOORS; floor++) {
    rig.measure("pococaster-loading-new", () => enter(floor));
    explore();
  }
  let record = new ArrayBuffer(0);
  const hash = stage.hash();
  rig.measure("pococaster-saving", () => {
    record = encodeRecord(stage.snapshot());
  });
  rig.measure("pococaster-loading-save", () => {
    stage.restore(decodeRecord(record));
  });
  if (stage.hash() !== hash) throw new Error("the restored game is another");
  rig.report("bytes", record.byteLength);
  for (let floor = FLOORS - 2; floor >= 0; floor -= 3)
    rig.measure("pococaster-loading-remembered", () => enter(floor));
  rig.report("state", stage.hash());
}
