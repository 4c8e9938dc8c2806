/** What single operations cost on XS: a loop of 1,000 of each, beside an empty one. */
import { idiv, imuldiv } from "../../src/numbers/integer.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export const TURNS = 1000;

export default function (rig: Rig): void {
  const object = { field: 5 };
  const array = [1, 2, 3, 4];
  const words = new Int32Array(array);
  const identity = (value: number) => value;
  const text = rig.input as string;
  let sum = 0;

  // prettier-ignore
  const loops: Record<string, () => void> = {
    "empty": () => { for (let i = 0; i < TURNS; i++); },
    "x = i + 1": () => { for (let i = 0; i < TURNS; i++) sum = i + 1; },
    "x = object.field": () => { for (let i = 0; i < TURNS; i++) sum = object.field; },
    "x = array[2]": () => { for (let i = 0; i < TURNS; i++) sum = array[2]; },
    "x = typedArray[2]": () => { for (let i = 0; i < TURNS; i++) sum = words[2]; },
    "typedArray[2] = i": () => { for (let i = 0; i < TURNS; i++) words[2] = i; },
    "x = f(i)": () => { for (let i = 0; i < TURNS; i++) sum = identity(i); },
    "x = idiv(i, 7)": () => { for (let i = 0; i < TURNS; i++) sum = idiv(i, 7); },
    "x = imuldiv(i, 5, 7)": () => { for (let i = 0; i < TURNS; i++) sum = imuldiv(i, 5, 7); },
    "x = i / 7": () => { for (let i = 0; i < TURNS; i++) sum = i / 7; },
    "x = Math.sin(i)": () => { for (let i = 0; i < TURNS; i++) sum = Math.sin(i); },
    "x = ~i >>> 1": () => { for (let i = 0; i < TURNS; i++) sum = ~i >>> 1; },
    "typedArray.fill(0)": () => { for (let i = 0; i < TURNS; i++) words.fill(0); },
    "x = text.length": () => { for (let i = 0; i < TURNS; i++) sum = text.length; },
  };
  for (const [name, loop] of Object.entries(loops)) {
    rig.measure(name, loop);
    rig.report(name, Math.round(sum * 1000) + words[2]);
  }
}
