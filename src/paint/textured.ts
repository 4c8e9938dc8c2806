/** The textured painter, which defines every pixel of a view on every host. */
import { FLAT_CEILING, FLAT_FLOOR } from "../level/layout.js";
import { FIXED_BITS, type Pixel } from "../numbers/fixed.js";
import { type Scale, type Scene } from "../view/scene.js";
import { chooseSprites } from "../view/square.js";
import { IS_RAMP } from "../view/survey.js";
import { type Window, frameWindow } from "../view/window.js";
import { type Band, columnStart } from "./band.js";
import { type Brush, Canvas, type Strip } from "./brush.js";
import { ColumnPainter } from "./column.js";
import {
  paintClearStrip,
  paintFog,
  paintPlain,
  paintSky,
  paintSprite,
  paintStrip,
} from "./pixels.js";
import { paintPlane, paintRamp } from "./planes.js";
import { isPlainView, paintPlainColumn } from "./plain.js";
import { prepareScene } from "./prepare.js";
import { forgetRows, slopeOf } from "./rows.js";
import { CEILING_SHADES, FLOOR_SHADES, refreshShades } from "./tables.js";

class TexturedBrush implements Brush {
  constructor(private readonly canvas: Canvas) {}

  /** @inline */
  plane(
    scene: Scene,
    window: Window,
    top: Pixel,
    bottom: Pixel,
    isFloor: boolean,
  ): void {
    const { canvas } = this;
    if (!(scene.shadedPlanes & (isFloor ? FLAT_FLOOR : FLAT_CEILING))) {
      paintPlain(
        canvas,
        scene,
        top,
        bottom,
        isFloor ? FLOOR_SHADES : CEILING_SHADES,
      );
    } else if (isFloor && window.heights & IS_RAMP) {
      paintRamp(canvas, scene, window, top, bottom);
    } else {
      paintPlane(canvas, scene, window, top, bottom, isFloor);
    }
  }

  sky(scene: Scene, top: Pixel, bottom: Pixel): void {
    paintSky(this.canvas, scene, top, bottom);
  }

  fog(scene: Scene, top: Pixel, bottom: Pixel): void {
    paintFog(this.canvas, scene, top, bottom);
  }

  /** @inline */
  strip(scene: Scene, strip: Strip, detail: Scale): void {
    paintStrip(this.canvas, scene, strip, detail);
  }

  clearStrip(scene: Scene, strip: Strip, clarity: number): void {
    paintClearStrip(this.canvas, scene, strip, clarity);
  }

  sprite(scene: Scene, at: number, top: Pixel, bottom: Pixel): void {
    paintSprite(this.canvas, scene, at, top, bottom);
  }
}

/** Does what is the same for every band of a frame. @kernel */
export function prepareTextured(scene: Scene): void {
  prepareScene(scene);
  scene.editsDrawn = scene.edits[0];
  if (scene.shadedPlanes !== 0) forgetRows(scene);
}

/** @kernel */
export function paintTextured(band: Band, scene: Scene): void {
  const { left, top, right, bottom } = band;
  const { width, isFlipped } = scene;
  if (scene.edits[0] !== scene.editsDrawn) {
    throw new RangeError(
      "the view was cast, or given a sprite, between being drawn and the end of its area",
    );
  }
  refreshShades(band, scene, scene.tables);
  const first = isFlipped ? width - right : left;
  const sprites = chooseSprites(scene, first, first + right - left);
  const canvas = new Canvas(band.pixels, band.isSwapped);
  const painter = new ColumnPainter(new TexturedBrush(canvas));
  canvas.eyeX = scene.x << (32 - FIXED_BITS);
  canvas.eyeY = scene.y << (32 - FIXED_BITS);
  const isPlain = sprites === 0 && isPlainView(scene);
  for (let x = left; x < right; x++) {
    const column = isFlipped ? width - 1 - x : x;
    canvas.column = column;
    canvas.start = columnStart(band, x);
    if (isPlain && paintPlainColumn(canvas, scene, painter.window, top, bottom))
      continue;
    if (scene.shadedPlanes !== 0) {
      canvas.slopeX = slopeOf(scene, scene.rayX + column * scene.rayStepX);
      canvas.slopeY = slopeOf(scene, scene.rayY + column * scene.rayStepY);
    }
    frameWindow(painter.window, column, column + 1, top, bottom);
    painter.paint(scene, sprites);
  }
}
