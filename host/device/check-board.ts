/** Shows the test card, and follows the board's controls on it. */
import type { Screen } from "../../src/paint/screen.js";
import { Pad } from "../input/pad.js";
import { type Placement, rotatedPlacement } from "../input/placement.js";
import { findInput, findPreferences } from "./hardware.js";
import { BOARD, knownPlacement, placeTouches } from "./launch.js";
import { loop } from "./loop.js";
import { openStorage } from "./storage.js";
import { drawTestCard } from "./test-card.js";

const TICK_MILLISECONDS = 33;

export function checkBoard(screen: Screen, lines: readonly string[]): void {
  drawTestCard(screen, lines, 0);
  const sources = findInput();
  const { touches } = sources;
  const storage = openStorage(findPreferences(), [BOARD], (message) =>
    trace(`pococaster: ${message}\n`),
  );

  const follow = (pad: Pad, isDone = () => false) => {
    let shown: number | undefined;
    loop(screen, () => {
      if (isDone()) return undefined;
      pad.poll();
      const input = pad.next();
      if (input !== shown) drawTestCard(screen, lines, (shown = input));
      return TICK_MILLISECONDS;
    });
  };
  const followAll = (placement: Placement) =>
    follow(new Pad(screen, { ...sources, placement }));

  const known = knownPlacement(screen, touches, storage);
  if (known) return followAll(known);

  // The crosses wait for a first touch, so that a dead touch panel cannot hide the card.
  const placement = rotatedPlacement(0, screen);
  follow(new Pad(screen, { ...sources, touches: undefined, placement }), () => {
    let isTouched = false;
    touches!(() => (isTouched = true));
    if (isTouched) placeTouches(screen, touches, storage, followAll);
    return isTouched;
  });
}
