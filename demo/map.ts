/** The map of what has been seen, with the exit and the keys that are still to be taken. */
import {
  type Fixed,
  KEY_COLOURS,
  type Pixel,
  Role,
  type Screen,
  rgb,
} from "pococaster";
import type { Quest } from "./quest.js";

const EXIT = rgb(96, 255, 160);

export type Marker = ReturnType<typeof markerOf>;

/** Gives a function that marks a thing on the map. */
export function markerOf({ automap }: Quest) {
  return (_: number, key: number, role: Role, x: Fixed, y: Fixed) => {
    if (role === Role.Exit) automap.mark(EXIT, x, y);
    else if (role === Role.Key) automap.mark(KEY_COLOURS[key - 1], x, y);
  };
}

/** Sends the map, in the first `rows` of the screen. */
export function drawMap(
  screen: Screen,
  { automap, stage }: Quest,
  mark: Marker,
  rows: Pixel,
  over: () => void,
): void {
  const scale = rows < 160 ? 6 : 9;
  screen.begin(0, 0, screen.width, rows);
  automap.draw(screen, stage.player, 0, 0, screen.width, rows, scale);
  stage.things.forEach(mark);
  over();
  screen.end();
}
