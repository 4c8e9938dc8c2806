/** Work of known kinds, and known faults, for testing the rig itself. */
import { allocate } from "../../../src/numbers/memory.js";

export default function (rig) {
  let kept = 0;
  const turns = (count) => {
    for (let i = 0; i < count; i++) kept = i & 7;
  };
  for (let again = 0; again < 2; again++) {
    for (const count of [1000, 2000, 3000])
      rig.measure(`${count} turns`, () => turns(count));
  }
  rig.measure("nothing", () => {});
  rig.measure("division", () => (kept = kept / 7));
  rig.measure("literal", () => (kept = kept === "text" ? 1 : 2));
  rig.measure("array", () => (kept = [1, 2, 3]));
  rig.measure("closure", () => (kept = () => 1));
  rig.measure("outside the heap", () => (kept = allocate(5000)));

  if (rig.input === "garbage") {
    for (let round = 0; round < 8; round++) {
      for (let i = 0; i < 30_000; i++) kept = { i, text: `${i & 255}.` };
      rig.measure("after garbage", () => turns(1000));
    }
  }

  const onXs = "idiv" in Math;
  if (rig.input === "throw" && onXs) throw new Error("only here");
  if (rig.input === "skip" && !onXs) rig.report("extra", 1);
  if (rig.input !== "silent")
    rig.report("engine", rig.input === "differ" && onXs);
}
