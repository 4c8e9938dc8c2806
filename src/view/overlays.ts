import type { Fixed } from "../numbers/fixed.js";
import { allocate } from "../numbers/memory.js";
import { Camera, MAX_OVERLAYS, Overlay } from "./scene.js";

/** The sprites and grates of one frame. When it is full, the farthest is dropped. */
export class OverlayList {
  readonly words = new Int32Array(allocate(MAX_OVERLAYS * Overlay.Words * 4));
  private readonly camera: Int32Array;
  private count = 0;
  /** Where the farthest record starts, or −1 if that is not known. */
  private farthest = -1;

  constructor(camera: Int32Array) {
    this.camera = camera;
  }

  clear(): void {
    if (this.count === 0) return;
    this.camera[Camera.OverlayCount] = this.count = 0;
    this.farthest = -1;
  }

  /** Takes the fields of `Overlay`. */
  add(depth: Fixed, look: number, left: number, top: number, size: number) {
    const words = this.words;
    let at = this.count * Overlay.Words;
    if (this.count < MAX_OVERLAYS) {
      this.camera[Camera.OverlayCount] = ++this.count;
    } else {
      at = this.findFarthest();
      if (words[at] <= depth) return;
      this.farthest = -1;
    }
    words[at] = depth;
    words[at + Overlay.Look] = look;
    words[at + Overlay.Left] = left;
    words[at + Overlay.Top] = top;
    words[at + Overlay.Size] = size;
  }

  private findFarthest(): number {
    if (this.farthest >= 0) return this.farthest;
    const words = this.words;
    for (let at = 0, depth = -1; at < words.length; at += Overlay.Words) {
      if (words[at] <= depth) continue;
      depth = words[at];
      this.farthest = at;
    }
    return this.farthest;
  }
}
