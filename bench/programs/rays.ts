/** A frame by one of the raycasters that cast a ray for each column. */
import type { Pose } from "../../src/level/plan.js";
import { toRadians } from "../../src/numbers/angle.js";
import { fromFixed } from "../../src/numbers/fixed.js";
import { HASH_SEED, mixAll } from "../../src/numbers/hash.js";
import { type Grid, emptyColumns } from "../baselines/columns.js";
import { floatDda } from "../baselines/float-dda.js";
import { integerDda } from "../baselines/integer-dda.js";
import { textbook } from "../baselines/textbook.js";
import { tunedFloatDda } from "../baselines/tuned-float-dda.js";
import type { Rig } from "../../tools/running/rig/rig.js";

const RAYCASTERS = {
  textbook,
  "float-dda": floatDda,
  "tuned-float-dda": tunedFloatDda,
  "integer-dda": integerDda,
};

export interface RaysInput {
  variant: keyof typeof RAYCASTERS;
  grid: Grid;
  poses: Pose[];
}

export default function (rig: Rig): void {
  const { variant, grid, poses } = rig.input as RaysInput;
  const columns = emptyColumns();
  const cast = RAYCASTERS[variant](grid, columns);
  for (const pose of poses) {
    const [x, y, angle] =
      variant === "integer-dda"
        ? [pose.x, pose.y, pose.angle]
        : [fromFixed(pose.x), fromFixed(pose.y), toRadians(pose.angle)];
    rig.measure(variant, () => cast(x, y, angle));
    rig.report("heights", mixAll(HASH_SEED, columns.heights));
    rig.report("slices", mixAll(HASH_SEED, columns.slices));
  }
}
