import { Button, type Input } from "../../src/input/input.js";
import { FINGERS } from "./touch.js";

/**
 * mcsim has no touch driver: it calls these on `screen.context`. A tap or a key
 * that is over before the next frame is still seen, once.
 */
export class SimulatorInput {
  /** The x and y of each finger. */
  private readonly places = [0, 0, 0, 0];
  private fingers = 0;
  private unseenFingers = 0;
  private keys: Input = 0;
  private unseenKeys: Input = 0;

  onTouchBegan(id: number, x: number, y: number): void {
    this.onTouchMoved(id, x, y);
    this.fingers |= 1 << id;
    this.unseenFingers |= 1 << id;
  }

  onTouchMoved(id: number, x: number, y: number): void {
    if (id >= FINGERS) return;
    this.places[id * 2] = x;
    this.places[id * 2 + 1] = y;
  }

  onTouchEnded(id: number): void {
    this.fingers &= ~(1 << id);
  }

  onTouchCancelled(id: number): void {
    this.onTouchEnded(id);
  }

  /** The skin in host/skin sends "+Fire" for a press and "-Fire" for a release. */
  onMessage(message: unknown): void {
    if (typeof message !== "string") return;
    const input = Button[message.slice(1) as keyof typeof Button] | 0;
    if (message[0] === "+") {
      this.keys |= input;
      this.unseenKeys |= input;
    } else {
      this.keys &= ~input;
    }
  }

  readTouches(visit: (x: number, y: number) => void): void {
    const down = this.fingers | this.unseenFingers;
    this.unseenFingers = 0;
    for (let id = 0; id < FINGERS; id++) {
      if (down & (1 << id)) visit(this.places[id * 2], this.places[id * 2 + 1]);
    }
  }

  readKeys(): Input {
    const input = this.keys | this.unseenKeys;
    this.unseenKeys = 0;
    return input;
  }
}
