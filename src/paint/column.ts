/**
 * Paints one column. The walk's floors and faces are painted as they come. Its
 * sprites and grates, the overlays, come nearest first, and are kept to be painted
 * the other way round.
 */
import { shapeOf } from "../level/gaps.js";
import { Shape } from "../level/layout.js";
import { FIXED_BITS, ONE, type Pixel } from "../numbers/fixed.js";
import { max } from "../numbers/integer.js";
import {
  LOOK_TEXTURE,
  OVERLAYS,
  OVERLAY_WORDS,
  type Scene,
  endOf,
  firstOf,
  runOf,
} from "../view/scene.js";
import { type Face, type Watcher, walkColumn } from "../view/walk.js";
import { Window } from "../view/window.js";
import { type Brush, Strip } from "./brush.js";
import { aimAtBox, paintFace } from "./faces.js";

/** An overlay's words. A sprite has a scale of 0, and its place among the sprites for a look. */
const Overlay = Object.freeze({ Rows: 0, Scale: 1, Look: 2, Start: 3 });
// A grate's look is its texture, its place across that, and its shade. Its clarity is above its rows.
const U_SHIFT = 12;
const SHADE_SHIFT = U_SHIFT + FIXED_BITS;
const CLARITY_SHIFT = 22;

/** In place of a count of overlays: all of them, and what is behind them. */
const ALL = -1;

export class ColumnPainter implements Watcher {
  readonly window = new Window();
  /** How many overlays the walk has come to, and how many of them are still to be painted. */
  private count = 0;
  private wanted = 0;

  constructor(private readonly brush: Brush) {}

  /** Paints the column that `window` is set for. The first `sprites` of `scene.shown` may be in it. @inline */
  paint(scene: Scene, sprites: number): void {
    // Only the last overlays are kept. If there were more, it walks again for those before them.
    for (this.wanted = ALL; this.wanted !== 0;) {
      this.count = 0;
      walkColumn(scene, this.window, sprites, this);
      this.wanted = max(this.count - OVERLAYS, 0);
      while (this.count > this.wanted) this.paintOverlay(scene, --this.count);
    }
  }

  floor(scene: Scene, window: Window, top: Pixel, bottom: Pixel): void {
    if (this.wanted < 0) this.brush.plane(scene, window, top, bottom, true);
  }

  ceiling(scene: Scene, window: Window, top: Pixel, bottom: Pixel): void {
    if (this.wanted < 0) this.brush.plane(scene, window, top, bottom, false);
  }

  sky(scene: Scene, top: Pixel, bottom: Pixel): void {
    if (this.wanted < 0) this.brush.sky(scene, top, bottom);
  }

  fog(scene: Scene, top: Pixel, bottom: Pixel): void {
    if (this.wanted < 0) this.brush.fog(scene, top, bottom);
  }

  face(scene: Scene, window: Window, face: Face): void {
    if (this.wanted < 0) paintFace(this.brush, scene, window, face);
  }

  grate(scene: Scene, window: Window, face: Face): void {
    if (this.count === this.wanted) return;
    const { overlays, level } = scene;
    const strip = new Strip();
    aimAtBox(scene, window, face, strip);
    const clarity =
      level.shapes.length > 0 ? shapeOf(level, face.solid, Shape.Clarity) : 0;
    const at = placeOf(this.count++);
    overlays[at + Overlay.Rows] =
      runOf(face.top, face.bottom) | (clarity << CLARITY_SHIFT);
    overlays[at + Overlay.Scale] = strip.scale;
    overlays[at + Overlay.Look] =
      (strip.texture & LOOK_TEXTURE) |
      (strip.u << U_SHIFT) |
      (strip.shade << SHADE_SHIFT);
    overlays[at + Overlay.Start] = strip.start;
  }

  sprite(scene: Scene, sprite: number, top: Pixel, bottom: Pixel): void {
    if (this.count === this.wanted) return;
    const { overlays } = scene;
    const at = placeOf(this.count++);
    overlays[at + Overlay.Rows] = runOf(top, bottom);
    overlays[at + Overlay.Scale] = 0;
    overlays[at + Overlay.Look] = sprite;
  }

  private paintOverlay(scene: Scene, overlay: number): void {
    const { overlays } = scene;
    const at = placeOf(overlay);
    const rows = overlays[at + Overlay.Rows];
    const look = overlays[at + Overlay.Look];
    if (overlays[at + Overlay.Scale] === 0) {
      this.brush.sprite(scene, look, firstOf(rows), endOf(rows));
      return;
    }
    const strip = new Strip();
    strip.top = firstOf(rows);
    strip.bottom = endOf(rows & ((1 << CLARITY_SHIFT) - 1));
    strip.scale = overlays[at + Overlay.Scale];
    strip.start = overlays[at + Overlay.Start];
    strip.texture = look & LOOK_TEXTURE;
    strip.u = (look >> U_SHIFT) & (ONE - 1);
    strip.shade = look >> SHADE_SHIFT;
    this.brush.clearStrip(scene, strip, rows >> CLARITY_SHIFT);
  }
}

function placeOf(overlay: number): number {
  return (overlay & (OVERLAYS - 1)) * OVERLAY_WORDS;
}
