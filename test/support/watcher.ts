import { Frame } from "../../src/index.js";
import { walkColumn } from "../../src/view/walk.js";
import { Window, frameWindow } from "../../src/view/window.js";

/** What the walk tells of in one column of a view that has been cast, in order, each with the cell that it was in. */
export function watch(view, column) {
  // Drawing does all that must come before a walk.
  new Frame(0, 0).drawView(view, 0, 0);
  const window = new Window();
  const { stride } = view.world.level;
  const told = [];
  const watcher = Object.fromEntries(
    ["floor", "ceiling", "sky", "fog", "face", "grate"].map((what) => [
      what,
      () => {
        const { cell } = window;
        told.push([what, [(cell % stride) - 1, Math.floor(cell / stride) - 1]]);
      },
    ]),
  );
  frameWindow(window, column, column + 1, 0, view.height);
  // A sprite beyond everything keeps the walk going when what it sees is under a row tall.
  const far = { sprites: Int32Array.of(2 ** 31 - 1), shown: Uint16Array.of(0) };
  walkColumn({ ...view.scene, ...far }, window, 1, watcher);
  return told;
}

export const gratesIn = (view, column) =>
  watch(view, column).flatMap(([what, cell]) =>
    what === "grate" ? `${cell}` : [],
  );
