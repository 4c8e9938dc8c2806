/** More presses than this, of one button between two ticks, would play on for too long. */
const MAX_WAITING = 4;

/**
 * Buttons that change at any time, read once a tick. Each press shows for at
 * least one tick, with a tick's gap before the next, however short it was.
 */
export class Latch {
  private down = 0;
  private shown = 0;
  /** For each button's bit, the presses not yet shown. */
  private readonly waiting = new Map<number, number>();

  /** Says which buttons are down now. */
  set(down: number): void {
    for (let pressed = down & ~this.down; pressed; pressed &= pressed - 1) {
      const bit = pressed & -pressed;
      const presses = (this.waiting.get(bit) ?? 0) + 1;
      this.waiting.set(bit, Math.min(presses, MAX_WAITING));
    }
    this.down = down;
  }

  read(): number {
    let buttons = this.down;
    for (const [bit, presses] of this.waiting) {
      if (this.shown & bit) {
        buttons &= ~bit;
        continue;
      }
      buttons |= bit;
      if (presses > 1) this.waiting.set(bit, presses - 1);
      else this.waiting.delete(bit);
    }
    return (this.shown = buttons);
  }
}
