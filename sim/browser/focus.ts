/** The keyboard is the game's, unless the player has tabbed to one of the page's widgets. */
const focusScreen = () =>
  document.getElementById("screen")!.focus({ preventScroll: true });

export function widgetHasFocus(): boolean {
  return document.activeElement?.matches("select, button") ?? false;
}

/** Acts on a widget, and then gives the keyboard back to the game. */
export function onUse(
  widget: HTMLElement,
  type: string,
  action: () => void,
): void {
  widget.addEventListener(type, () => {
    action();
    focusScreen();
  });
}

/** A widget that was clicked loses the focus at the next key, and any loses it at Esc. */
export function keepKeysForGame(): void {
  let isTabbing = false;
  const onKey = ({ key, type }: KeyboardEvent) => {
    if (key === "Tab") isTabbing = true;
    // An open list keeps the press of Esc to itself, but not the release.
    const isForGame = type === "keydown" && !isTabbing;
    if (widgetHasFocus() && (key === "Escape" || isForGame)) focusScreen();
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("keyup", onKey, { capture: true });
  addEventListener("pointerdown", () => (isTabbing = false));
}
