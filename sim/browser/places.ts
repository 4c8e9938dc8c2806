export interface Place {
  x: number;
  y: number;
}

interface Touch extends Place {
  id: number;
  isDown: boolean;
  /** Whether a tick has seen it, and where it ended if it has lifted. */
  isSeen: boolean;
}

/** More taps than this, between two ticks, would play on for too long. */
const MAX_WAITING = 8;

/**
 * An `Input` has room for one finger's place, so fingers take turns. Each shows for
 * at least one tick, with a tick's gap before the next, however they overlap.
 */
export class Places {
  private readonly queue: Touch[] = [];
  private shown: Place | undefined;

  /** A finger that lands while another has the place takes that over only if `takesOver`. */
  land(id: number, place: Place, takesOver: boolean): void {
    const { queue } = this;
    if (!takesOver && queue.some(({ isDown }) => isDown)) return;
    if (queue.length === MAX_WAITING) return;
    queue.push({ id, ...place, isDown: true, isSeen: false });
  }

  move(id: number, place: Place): void {
    const touch = this.find(id);
    if (touch) Object.assign(touch, place);
  }

  lift(id: number): void {
    const touch = this.find(id);
    if (!touch) return;
    touch.isDown = false;
    touch.isSeen &&= touch.x === this.shown?.x && touch.y === this.shown.y;
  }

  liftAll(): void {
    for (const { id } of this.queue) this.lift(id);
  }

  /** Call it once a tick. */
  read(): Place | undefined {
    const [first, next] = this.queue;
    if (first?.isSeen && (next || !first.isDown)) {
      this.queue.shift();
      return (this.shown = undefined);
    }
    if (first) first.isSeen = true;
    return (this.shown = first && { x: first.x, y: first.y });
  }

  private find(id: number): Touch | undefined {
    return this.queue.find((touch) => touch.id === id && touch.isDown);
  }
}
