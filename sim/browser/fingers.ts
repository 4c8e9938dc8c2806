/** Fingers on the game's screen: the zones that they press, and the place of one. */
import { clamp, touchInput } from "../../src/index.js";
import { Holds } from "./holds.js";
import { type Place, Places } from "./places.js";
import { follow } from "./pointers.js";
import { wanted } from "./wishes.js";

/**
 * Returns the function to call once a tick. The mouse always has a place, while it
 * is free, but presses zones only if `isMouseAFinger`.
 */
export function listenToFingers(
  screen: HTMLCanvasElement,
  isMouseAFinger: boolean,
  signal: AbortSignal,
  onZones: (down: number) => void,
): () => { zones: number; place: Place | undefined } {
  const { width, height } = screen;
  const places = new Places();
  const zones = new Holds(signal, onZones, () => places.liftAll());
  const hasZone = (event: PointerEvent) =>
    isMouseAFinger || event.pointerType !== "mouse";
  const pressZone = (event: PointerEvent): Place => {
    const box = screen.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * height) / box.height);
    const zone = hasZone(event) ? touchInput(x, y, width, height) : 0;
    zones.set(event.pointerId, zone);
    return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
  };
  follow(
    screen,
    {
      press(event) {
        if (!hasZone(event) && document.pointerLockElement) return false;
        places.land(event.pointerId, pressZone(event), wanted.taps);
        return true;
      },
      move: (event) => places.move(event.pointerId, pressZone(event)),
      lift({ pointerId }) {
        zones.set(pointerId, 0);
        places.lift(pointerId);
      },
    },
    signal,
  );
  return () => {
    const down = zones.read();
    return { zones: wanted.taps ? 0 : down, place: places.read() };
  };
}
