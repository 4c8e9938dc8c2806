import Timer from "timer";
import type { Screen } from "../../src/paint/screen.js";
import { showMessage } from "./message.js";

/** Does some work, and gives the milliseconds until it wants to again; undefined when it is done. */
export type Step = () => number | undefined;

/** Long enough never to come first: a timer that did not repeat would be freed after one call. */
const NEVER = 1 << 30;

/**
 * With no pause, an ESP32 delivers one message (a button, a touch, room for
 * sound) for each frame, and its idle task never feeds the watchdog.
 */
const LEAST_WAIT = 1;

/**
 * Calls `step` until it is done or throws. Each call is scheduled after the
 * last has ended, since a late `Timer.repeat` fires again and again to catch up.
 */
export function loop(screen: Screen, step: Step, delay = 1): void {
  const turn = (timer: Timer) => {
    let wait;
    try {
      wait = step();
    } catch (error) {
      showError(screen, error);
    }
    if (wait === undefined) Timer.clear(timer);
    else Timer.schedule(timer, wait > LEAST_WAIT ? wait : LEAST_WAIT, NEVER);
  };
  Timer.set(turn, delay, NEVER);
}

/** An uncaught error would restart a board again and again, with nothing on its screen. */
function showError(screen: Screen, error: unknown): void {
  const { message = String(error), stack = "" } = Object(error);
  trace(`pococaster: ${message}\n${stack}\n`);
  showMessage(screen, ["POCOCASTER HAS STOPPED:", message]);
}
