import fs from "node:fs";
import { expect } from "chai";
import { useRig } from "../xs/session.js";
import { useModules } from "./harness.js";

describe("a kernel and XS's collector", () => {
  const run = useRig();
  const write = useModules();

  it("keeps what a getter has made, while the kernel adds fields", async () => {
    const file = write(`
      /** @kernel */
      function stamp(makers: { made: { n: number } }[], items: { n: number }[]) {
        const { made } = makers[0];
        let sum = 0;
        for (const item of items) sum += item.n = made.n;
        return sum;
      }
      export default function (rig) {
        const makers = [{ get made() { return { n: 3 }; } }];
        let wrong = 0;
        const items = Array.from({ length: 500 }, () => ({}));
        for (let round = 0; round < 600; round++) {
          // So it is the kernel that runs out of slots.
          for (let i = 0; i < items.length; i++) delete items[i].n;
          if (stamp(makers, items) !== 3 * items.length) wrong++;
        }
        rig.report("wrong", wrong);
      }`);
    const { reports } = await run({ program: fs.realpathSync(file) });
    expect(reports).to.eql([["wrong", "0"]]);
  });
});
