/** Walks a view without painting it, to find the sprites that nothing of shows. */
import type { Pixel } from "../numbers/fixed.js";
import { min } from "../numbers/integer.js";
import { survey } from "./survey.js";
import { LOOK_SHADE_SHIFT, type Scene, SpriteField, runOf } from "./scene.js";
import { chooseSprites, pixelAt, placeTop } from "./square.js";
import { type Watcher, walkColumn } from "./walk.js";
import { Window, frameWindow } from "./window.js";

/** In a sprite's look, where its shade will go: the walk has come to it. */
const IS_SEEN = 1 << LOOK_SHADE_SHIFT;

/** The sprites are chosen for this many columns at a time. */
const COLUMNS = 16;

/** A sift that frees fewer places than this is the frame's last. */
const WORTHWHILE = 16;

class SpriteWatcher implements Watcher {
  floor(): void {}
  ceiling(): void {}
  sky(): void {}
  fog(): void {}
  face(): void {}
  grate(): void {}

  sprite(scene: Scene, at: number, top: Pixel, bottom: Pixel): void {
    const { sprites } = scene;
    const start = sprites[at + SpriteField.Top];
    const end = start + sprites[at + SpriteField.Size];
    if (pixelAt(start, bottom) < bottom && pixelAt(end, bottom) > top) {
      sprites[at + SpriteField.Look] |= IS_SEEN;
    }
  }
}

/**
 * Frees the places of the sprites that walls, floors and ceilings hide. That is seldom
 * needed, but each call that adds a sprite would have the glue copy all that the walk
 * reads, which doubles its cost. So this makes a copy of its own, by way of `itself`.
 */
export function sift(scene: Scene): void {
  const own = scene.itself!;
  const { stride, width, height, sky, cells, squares, tiles, shapes, nodes } =
    own.level;
  const level = {
    stride,
    width,
    height,
    sky,
    cells,
    squares,
    tiles,
    shapes,
    nodes,
  };
  const { hasHeights, changes, floors, ceilings } = own.world;
  const world = {
    level,
    tiles: own.world.tiles,
    hasHeights,
    changes,
    floors,
    ceilings,
  };
  const {
    x,
    y,
    gap,
    feet,
    eyeHeight,
    pitch,
    lean,
    rayX,
    rayY,
    rayStepX,
    rayStepY,
  } = own;
  const { plane, fogScale, heights, surveyed, boxes, shown, windows } = own;
  const { sprites, order, spriteCount } = scene;
  // prettier-ignore
  const copy = {
    level, world, sky, fogScale, heights, surveyed, boxes, floors: own.floors, ceilings: own.ceilings,
    x, y, gap, feet, eyeHeight, pitch, lean, rayX, rayY, rayStepX, rayStepY,
    plane, width: own.width, height: own.height, sprites, order, shown, spriteCount, windows,
    eye: 0, horizon: 0, highest: 0, hasLevelDecals: false,
  };
  scene.spriteCount = keepSeen(copy as Scene);
  scene.isCrowded = spriteCount - scene.spriteCount < WORTHWHILE;
}

/** Walks every column, and moves the sprites that show to the front of the list. Returns how many they are. @kernel */
export function keepSeen(scene: Scene): number {
  const { sprites, order, width, spriteCount } = scene;
  survey(scene);
  for (let i = 0; i < spriteCount; i++) {
    const at = order[i] * SpriteField.Words;
    const left = sprites[at + SpriteField.Left];
    const right = left + sprites[at + SpriteField.Size];
    placeTop(scene, at);
    sprites[at + SpriteField.Look] &= IS_SEEN - 1;
    sprites[at + SpriteField.Columns] = runOf(
      pixelAt(left, width),
      pixelAt(right, width),
    );
  }

  const window = new Window();
  for (let left = 0; left < width; left += COLUMNS) {
    const count = chooseSprites(scene, left, left + COLUMNS);
    for (let x = left; x < min(left + COLUMNS, width); x++) {
      markSeen(scene, window, x, count);
    }
  }

  let kept = 0;
  for (let i = 0; i < spriteCount; i++) {
    const sprite = order[i];
    if (sprites[sprite * SpriteField.Words + SpriteField.Look] < IS_SEEN)
      continue;
    order[i] = order[kept];
    order[kept++] = sprite;
  }
  return kept;
}

/** Walks one column. Inside the loop over the columns, it would cost a fifth more. @hot */
function markSeen(
  scene: Scene,
  window: Window,
  x: Pixel,
  sprites: number,
): void {
  frameWindow(window, x, x + 1, 0, scene.height);
  walkColumn(scene, window, sprites, new SpriteWatcher());
}
