/** A field of view of radius 8. Each library reads the same array, and adds what it sees to a sum. */
import { FOV } from "malwoden/dist/malwoden.es5.js";
import rot from "rot-js/lib/fov/index.js";
import { fieldOfView } from "../../src/sight/field.js";
import type { Grid } from "../baselines/columns.js";
import type { Rig } from "../../tools/running/rig/rig.js";

const RADIUS = 8;

export interface SightInput {
  /** It has a margin of wall wider than the radius, so that nobody need test its bounds. */
  grid: Grid;
  eyes: { x: number; y: number }[];
  baselines: boolean;
}

export default function (rig: Rig): void {
  const { grid, eyes, baselines } = rig.input as SightInput;
  const { width, cells } = grid;
  let sum = 0;
  const visit = (x: number, y: number) => {
    sum += x ^ y;
  };
  const visitPoint = (point: { x: number; y: number }) => {
    sum += point.x ^ point.y;
  };
  const isOpaque = (x: number, y: number) => cells[y * width + x] !== 0;
  const isClear = (x: number, y: number) => cells[y * width + x] === 0;

  const recursive = new rot.RecursiveShadowcasting(isClear);
  const precise = new rot.PreciseShadowcasting(isClear);
  const malwoden = new FOV.PreciseShadowcasting({
    lightPasses: (point) => cells[point.y * width + point.x] === 0,
    topology: "eight",
    cartesianRange: true,
  });

  // The first call makes the one record that all later ones use.
  fieldOfView(eyes[0].x, eyes[0].y, 1, isOpaque, visit);
  for (const eye of eyes) {
    const { x, y } = eye;
    const variants = {
      pococaster: () => fieldOfView(x, y, RADIUS, isOpaque, visit),
      ...(baselines && {
        "rot-js-recursive": () => recursive.compute(x, y, RADIUS, visit),
        "rot-js-precise": () => precise.compute(x, y, RADIUS, visit),
        malwoden: () => malwoden.calculateCallback(eye, RADIUS, visitPoint),
      }),
    };
    for (const [variant, work] of Object.entries(variants)) {
      sum = 0;
      rig.measure(variant, work);
      rig.report(variant, sum);
    }
  }
}
