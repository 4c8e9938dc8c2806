/** Plays a map of letters as far as it can go. It knows nothing of how the map was made. */

export const SIDE = 32;
export const AROUND = [1, SIDE, -1, -SIDE];

/** The steps to each cell that can be reached, and the keys found on the way. */
export function explore(map, { secrets = false, without = "" } = {}) {
  for (let keys = ""; ;) {
    const isOpen = (letter) =>
      "123".includes(letter)
        ? keys.includes("abc"[letter - 1])
        : "PW".includes(letter)
          ? secrets
          : !"#Go".includes(letter);
    const steps = new Map([[map.indexOf("@"), 0]]);
    for (const [cell, count] of steps) {
      for (const step of AROUND) {
        if (!steps.has(cell + step) && isOpen(map[cell + step]))
          steps.set(cell + step, count + 1);
      }
    }
    const found = [..."abc"]
      .filter((key) => key !== without && steps.has(map.indexOf(key)))
      .join("");
    if (found === keys) return { steps, keys };
    keys = found;
  }
}

/** The map once each push wall has slid as far as it can, away from the cells in `outside`. */
export function withWallsPushed(map, outside) {
  const cells = [...map];
  cells.forEach((_, cell) => {
    if (map[cell] !== "P") return;
    const step = AROUND.find((step) => outside.has(cell - step));
    for (
      let at = cell;
      at !== cell + 2 * step && cells[at + step] !== "#";
      at += step
    ) {
      cells[at] = ".";
      cells[at + step] = "#";
    }
  });
  return cells.join("");
}

export function cellsOf(map, letters) {
  const cells = [];
  for (let cell = 0; cell < map.length; cell++)
    if (letters.includes(map[cell])) cells.push(cell);
  return cells;
}
