/** Buttons drawn on the page, for fingers and the mouse. */

/** A button's words, and the bits that it holds down. */
export type PadButton = readonly [label: string, bits: number];

export function fillPad(pad: HTMLElement, buttons: readonly PadButton[]): void {
  pad.replaceChildren(
    ...buttons.map(([label, bits]) => {
      const button = document.createElement("div");
      button.textContent = label;
      button.dataset.bits = String(bits);
      return button;
    }),
  );
}

const buttonsOf = (pad: HTMLElement) => [...pad.children] as HTMLElement[];

/** The bits of the button nearest to a pointer, so that a thumb that slips still presses one. */
export function bitsAt(pad: HTMLElement, { x, y }: PointerEvent): number {
  const gapTo = (button: HTMLElement) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const across = Math.max(left - x, 0, x - right);
    return Math.hypot(across, Math.max(top - y, 0, y - bottom));
  };
  const [nearest] = buttonsOf(pad).sort((a, b) => gapTo(a) - gapTo(b));
  return Number(nearest?.dataset.bits ?? 0);
}

/** Lights each button whose bits are all down. */
export function showPressed(pad: HTMLElement, down: number): void {
  for (const button of buttonsOf(pad)) {
    const bits = Number(button.dataset.bits);
    button.classList.toggle("down", bits !== 0 && (down & bits) === bits);
  }
}
