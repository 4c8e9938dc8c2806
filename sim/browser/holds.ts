import { Latch } from "./latch.js";

/** The buttons that several keys, fingers or mouse buttons hold down between them. */
export class Holds {
  private readonly latch = new Latch();
  private readonly held = new Map<string | number, number>();
  private readonly onChange: (down: number) => void;

  /** Lets go of all, and calls `onLetGo`, whenever their releases might never arrive. */
  constructor(
    signal: AbortSignal,
    onChange: (down: number) => void,
    onLetGo?: () => void,
  ) {
    this.onChange = onChange;
    const letGo = () => {
      this.held.forEach((_, source) => this.set(source, 0));
      onLetGo?.();
    };
    // None arrives once the page has lost the focus, nor on a Mac under ⌘.
    window.addEventListener("blur", letGo, { signal });
    document.addEventListener("visibilitychange", letGo, { signal });
    window.addEventListener("keyup", ({ key }) => key === "Meta" && letGo(), {
      signal,
    });
  }

  /** Says what one source holds down: 0 once it lets go. */
  set(source: string | number, bits: number): void {
    if (bits) this.held.set(source, bits);
    else this.held.delete(source);
    const down = [...this.held.values()].reduce((all, one) => all | one, 0);
    this.latch.set(down);
    this.onChange(down);
  }

  /** Call it once a tick. */
  read(): number {
    return this.latch.read();
  }
}
