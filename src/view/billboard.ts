import { FULL_LIGHT, type Texture } from "../level/plan.js";
import type { Fixed } from "../numbers/fixed.js";
import { imuldiv } from "../numbers/integer.js";
import {
  Camera,
  LOOK_BRIGHT,
  LOOK_CELL,
  LOOK_MIRROR,
  LOOK_TEXTURE,
  LOOK_X_SHIFT,
  LOOK_Y_SHIFT,
  Overlay,
  RAY_BITS,
  SPRITE_BITS,
  type Scene,
} from "./scene.js";

/** Reads one sprite or stamp of the draw list, for the painters. */
export class Billboard {
  texture: Texture = 0;
  isMirrored = false;
  depth: Fixed = 0;
  /** The light on it, which may be more than `FULL_LIGHT`. */
  light = 0;
  /** Its square in the view, in `SPRITE_BITS` pixels. */
  left = 0;
  top = 0;
  size = 0;

  read(scene: Scene, at: number): void {
    const { camera, overlays } = scene;
    const depth = overlays[at + Overlay.Depth];
    const look = overlays[at + Overlay.Look];
    const place = overlays[at + Overlay.Place];
    const shape = overlays[at + Overlay.Shape];
    const size = shape & 0xffff;
    const x = (look >> LOOK_X_SHIFT) & LOOK_CELL;
    const y = (look >> LOOK_Y_SHIFT) & LOOK_CELL;
    const light = scene.light[(y + 1) * camera[Camera.Stride] + x + 1];
    this.texture = look & LOOK_TEXTURE;
    this.isMirrored = (look & LOOK_MIRROR) !== 0;
    this.depth = depth;
    this.light = look & LOOK_BRIGHT ? FULL_LIGHT : (light ?? FULL_LIGHT);

    if (depth === 0) {
      this.left = place;
      this.top = (shape >> 16) << SPRITE_BITS;
      this.size = size << SPRITE_BITS;
      return;
    }
    const plane = camera[Camera.Plane] >> (RAY_BITS - SPRITE_BITS);
    const drop = (camera[Camera.EyeHeight] << 4) - ((shape >> 16) << 1) - size;
    this.left =
      (camera[Camera.Width] << (SPRITE_BITS - 1)) +
      imuldiv(plane, place - (size >> 1), depth);
    this.top =
      (camera[Camera.Horizon] << SPRITE_BITS) + imuldiv(plane, drop, depth);
    this.size = imuldiv(plane, size, depth);
  }
}
