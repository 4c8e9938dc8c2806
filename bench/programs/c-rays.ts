/** A frame by a ray for each column in plain C. On Node `integerDda` stands in, so the rig checks one against the other. */
import { HASH_SEED, mixAll } from "../../src/numbers/hash.js";
import { cos, sin } from "../../src/numbers/trig.js";
import { WIDTH, emptyColumns } from "../baselines/columns.js";
import { integerDda } from "../baselines/integer-dda.js";
import type { Rig } from "../../tools/running/rig/rig.js";
import type { RaysInput } from "./rays.js";

export default function (rig: Rig): void {
  const { grid, poses } = rig.input as Omit<RaysInput, "variant">;
  const { width } = grid;
  const cells = Uint8Array.from(grid.cells).buffer;
  const results = new Int32Array(2 * WIDTH);
  const { buffer } = results;
  const columns = emptyColumns();
  for (const { x, y, angle } of poses) {
    if (rig.castRays) {
      const [cosine, sine] = [cos(angle), sin(angle)];
      rig.measure("c-dda", () =>
        rig.castRays!(cells, width, x, y, cosine, sine, buffer),
      );
    } else {
      integerDda(grid, columns)(x, y, angle);
      results.set([...columns.heights, ...columns.slices]);
    }
    rig.report("columns", mixAll(HASH_SEED, results));
  }
}
