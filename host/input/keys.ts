import { Button, type Input } from "../../src/app/input.js";

/** Keys in mcsim. The skin in host/skin sends "+Fire" for a press and "-Fire" for a release. */
export function openKeys() {
  let down: Input = 0;
  let unseen: Input = 0;
  return {
    onMessage(message: unknown): void {
      if (typeof message !== "string") return;
      const input = Button[message.slice(1) as keyof typeof Button] | 0;
      if (message[0] === "+") unseen |= input;
      down = message[0] === "+" ? down | input : down & ~input;
    },
    /** Call it once a frame. */
    read(): Input {
      const input = down | unseen;
      unseen = 0;
      return input;
    },
  };
}
