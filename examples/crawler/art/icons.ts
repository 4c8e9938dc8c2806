/** The items again, at a third of the size, for the menus and the status bar. */
import type { Picture } from "pococaster/tools";
import items from "./items.js";

const SIDE = 21;

function shrink({ width, data }: Picture): Picture {
  const small = new Uint8Array(SIDE * SIDE * 4);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const from = ((y * 3 + 2) * width + x * 3 + 2) * 4;
      small.set(data.subarray(from, from + 4), (y * SIDE + x) * 4);
    }
  }
  return { width: SIDE, height: SIDE, data: small };
}

export default Object.fromEntries(
  Object.entries(items).map(([name, picture]) => [name, shrink(picture)]),
);
