/** What to do as each pointer is pressed on an element, moves, and lifts. */
export interface Follower {
  /** Returns false to leave a pointer alone. */
  press(event: PointerEvent): boolean | void;
  move(event: PointerEvent): void;
  lift(event: PointerEvent): void;
}

/** Follows each pointer from its press on an element until it lifts, wherever it goes. */
export function follow(
  element: HTMLElement,
  follower: Follower,
  signal: AbortSignal,
): void {
  const on = (type: string, listener: (event: PointerEvent) => void) =>
    element.addEventListener(type, listener as EventListener, { signal });
  on("pointerdown", (event) => {
    if (follower.press(event) !== false) {
      element.setPointerCapture(event.pointerId);
    }
  });
  on("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) follower.move(event);
  });
  on("pointerup", follower.lift);
  on("pointercancel", follower.lift);
  on("contextmenu", (event) => event.preventDefault());
}
