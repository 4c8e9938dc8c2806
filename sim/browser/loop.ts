/** Ticks and draws a game in time with the monitor, and puts its pixels on a canvas. */
import type { App, Controls, Frame, Input } from "../../src/index.js";
import type { Pace } from "./pace.js";

/** What a game is told of a browser that is not acting as a board. */
export function browserSetup() {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const controls: Controls = isTouch ? "touch" : "keys";
  return { width: 320, height: 240, controls };
}

export interface Loop {
  app: Pick<App, "tick" | "draw">;
  /** What the app draws on, and the canvas of its size that shows it. */
  screen: Frame;
  canvas: HTMLCanvasElement;
  pace: Pace;
  readInput(): Input;
  /** Hears of each frame, and how many pixels it sent. */
  onFrame?(now: number, pixels: number): void;
  /** Hears what the game throws, which ends the loop. */
  onError(error: unknown): void;
  signal?: AbortSignal;
}

export function runLoop(loop: Loop): void {
  const { app, screen, pace } = loop;
  const context = loop.canvas.getContext("2d")!;
  const image = context.createImageData(screen.width, screen.height);
  screen.time = pace.clock;

  const frame = (now: number, ticks: number) => {
    for (let i = 0; i < ticks; i++) app.tick(loop.readInput());
    const before = screen.pixelsSent;
    app.draw();
    const pixels = screen.pixelsSent - before;
    pace.sent(now, pixels);
    screen.toRgba(image.data);
    context.putImageData(image, 0, 0);
    loop.onFrame?.(now, pixels);
  };
  const refresh = (now: number) => {
    if (loop.signal?.aborted) return;
    try {
      const ticks = pace.ticksDue(now);
      if (ticks !== undefined) frame(now, ticks);
      requestAnimationFrame(refresh);
    } catch (error) {
      loop.onError(error);
    }
  };
  requestAnimationFrame(refresh);
}
