/** The built-in sprites. */
import {
  type Ink,
  type Pattern,
  grain,
  layers,
  lengthOf,
  noise,
  speckle,
} from "./pattern.js";
import { type Ramp, Ramps } from "./ramps.js";
import { ball, box, carved, glowing, limb, sculpt, turned } from "./sculpt.js";

const IRON: Ink = [Ramps.iron, 0.55];

/** A flame that stands on row `foot`. Each `flicker` gives another shape. */
export function flame(
  foot: number,
  width: number,
  height: number,
  flicker: number,
  ramp: Ramp = Ramps.fire,
): Pattern {
  return (x, y) => {
    const up = (foot - y) / height;
    if (up < 0 || up > 1) return undefined;
    const sway = noise(0, y, flicker, 8) * width * up * 1.3;
    const girth = width * Math.sqrt(up + 0.06) * (1 - up) * 2.4 + 0.01;
    const heat =
      1 -
      Math.abs(x - 31.5 + sway) / girth +
      noise(x, y, flicker + 9, 2, 8) * up * 1.5;
    return heat > 0 ? [ramp, 0.25 + heat * (1.05 - up * 0.7)] : undefined;
  };
}

/** A key in the colours of a metal, such as `Ramps.gold`. */
export function metalKey(metal: Ramp): Pattern {
  const ink: Ink = [metal, 0.72];
  return sculpt([
    carved(
      ball([0, 39, 0], [10, 10, 4], ink),
      limb([0, 39, -9], [0, 39, 9], 4.6, 4.6, ink),
    ),
    limb([0, 30, 0], [0, 6, 0], 2.4, 2.4, ink),
    ball([0, 27, 0], [5, 2, 4], ink),
    box([5, 8, 0], [5, 2, 2], ink),
    box([4, 15, 0], [4, 2, 2], ink),
  ]);
}

function barrel(): Pattern {
  const staves = (x: number, y: number, z: number): Ink => {
    const isHoop = [4, 12, 27, 35].some((row) => Math.abs(y - row - 3) < 1.4);
    if (isHoop) return IRON;
    const round = (x / (lengthOf(x, z) + Math.abs(z) * 0.6 || 1) + 2) * 4.5;
    const stave = Math.floor(round);
    const joint = round - stave < 0.2 ? -0.25 : 0;
    return [
      Ramps.wood,
      0.72 + joint + speckle(stave, 0, 1) * 0.16 + noise(x, y, 2, 1, 16) * 0.1,
    ];
  };
  const cask = turned([0, 2, 0], 40, [13, 15.5, 17, 17, 15.5, 13], staves);
  return sculpt(
    [carved(cask, turned([0, 40, 0], 9, [11, 11], [Ramps.wood, 0.6]))],
    0,
    9,
  );
}

/** A lantern that hangs from the ceiling. */
function lamp(): Pattern {
  const glass = (x: number, y: number): Ink => [
    Ramps.fire,
    1.1 - lengthOf(x, (y - 45) * 0.7) * 0.09,
  ];
  return sculpt([
    ...[62, 59, 56].map((y) => ball([0, y, 0], [1.2, 1.9, 1.2], IRON)),
    turned([0, 50, 0], 5, [8, 4, 1.5], IRON),
    glowing(turned([0, 40, 0], 10, [4.5, 6], glass)),
    ...[-1, 1].flatMap((side) => [
      limb([side * 4.5, 40, 0], [side * 6.5, 50, 0], 0.8, 0.8, IRON),
      limb([side * 2, 40, 5], [side * 2.5, 50, 6], 0.5, 0.5, IRON),
    ]),
    turned([0, 37, 0], 3, [2, 6], IRON),
  ]);
}

/** An arch of stone, full of blue light. Each `swirl` gives another shape. */
export function portal(swirl: number): Pattern {
  const stone = (x: number, y: number): Ink => [
    Ramps.stone,
    0.72 + grain(x, y, 3) * 0.3,
  ];
  const ARCH = [
    [20, 38],
    [18, 46],
    [13, 52.5],
    [6.5, 56],
  ];
  const arch = sculpt([
    ...[-1, 1].flatMap((side) => [
      box([side * 21, 3, 0], [6.5, 3, 6], stone),
      ...[11, 20.5, 30].map((y) =>
        box([side * 21, y, 0], [4.5, 4.5, 4], stone),
      ),
      ...ARCH.map(([x, y], i) => ball([side * x, y, i], [5, 5, 4], stone)),
    ]),
    box([0, 57, 6], [3.5, 5.5, 4], [Ramps.gold, 0.7]),
  ]);
  return layers(arch, (x, y) => {
    if (lengthOf(x - 31.5, Math.max(0, 27 - y)) > 19) return undefined;
    const away =
      lengthOf(x - 31.5, (y - 36) * 0.62) + noise(x, y, 4 + swirl, 8) * 5;
    const ripple = Math.abs(((away + 14 + swirl * 3.5) % 7) - 3.5) * 0.07;
    return [Ramps.blue, 0.95 - away * 0.036 + ripple - 0.05];
  });
}

/** The built-in things, as functions that make their patterns. */
export const PROPS: Record<"barrel" | "key" | "exit" | "lamp", () => Pattern> =
  {
    barrel,
    key: () => metalKey(Ramps.gold),
    exit: () => portal(0),
    lamp,
  };
