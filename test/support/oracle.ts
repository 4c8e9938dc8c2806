/**
 * Plain floating-point geometry that shares nothing with the engine: every
 * solid thing is a box, and a ray is tested against each side of each.
 */
import { TileKind, fromFixed, toRadians } from "../../src/index.js";
import { tileAt } from "../../src/level/level.js";

/** The solid boxes of a map as it starts, with its border. */
export function wallBoxes(rows) {
  const boxes = [];
  for (let y = -1; y <= rows.length; y++) {
    for (let x = -1; x <= rows[0].length; x++) {
      if ((rows[y]?.[x] ?? "#") === "#") {
        boxes.push({ cell: [x, y], box: [x, y, x + 1, y + 1] });
      }
    }
  }
  return boxes;
}

/** The boxes that a world's fixtures have just now. */
export function fixtureBoxes(world) {
  const boxes = [];
  for (let y = 0; y < world.level.height; y++) {
    for (let x = 0; x < world.level.width; x++) {
      const tile = tileAt(world.level, x, y);
      const word = world.fixtures.boxes[tile];
      if (tile >= world.level.fixtureCount || !word) continue;
      const box = [x, y, x, y].map(
        (at, i) => at + ((word >>> (i * 8)) & 255) / 128,
      );
      const isGrate = world.kindAt(x, y) === TileKind.Grate;
      boxes.push({ cell: [x, y], box, isGrate });
    }
  }
  return boxes;
}

/** Every side that a ray enters, nearest first. `depth` is in lengths of (dx, dy). */
export function crossings(boxes, x, y, dx, dy) {
  const hits = [];
  for (const solid of boxes) {
    const [left, top, right, bottom] = solid.box;
    const tx = ((dx > 0 ? left : right) - x) / dx;
    const atY = y + tx * dy;
    if (tx >= 0 && atY >= top && atY <= bottom && top < bottom) {
      hits.push({
        ...solid,
        depth: tx,
        side: dx > 0 ? 2 : 0,
        x: x + tx * dx,
        y: atY,
      });
    }
    const ty = ((dy > 0 ? top : bottom) - y) / dy;
    const atX = x + ty * dx;
    if (ty >= 0 && atX >= left && atX <= right && left < right) {
      hits.push({
        ...solid,
        depth: ty,
        side: dy > 0 ? 3 : 1,
        x: atX,
        y: y + ty * dy,
      });
    }
  }
  return hits.sort((a, b) => a.depth - b.depth);
}

export function planeOf(width, fov) {
  return width / 2 / Math.tan((fov * Math.PI) / 360);
}

/** The crossings of the ray at `place` columns from the view's left edge. */
export function columnCrossings(boxes, pose, place, width, fov) {
  const angle = toRadians(pose.angle);
  const aside = (place - width / 2) / planeOf(width, fov);
  return crossings(
    boxes,
    fromFixed(pose.x) + 1e-9,
    fromFixed(pose.y) + 1e-9,
    Math.cos(angle) - aside * Math.sin(angle),
    Math.sin(angle) + aside * Math.cos(angle),
  );
}

/** How far a point is from the nearest box. */
export function clearance(boxes, x, y) {
  let least = Infinity;
  for (const { box } of boxes) {
    const dx = Math.max(box[0] - x, 0, x - box[2]);
    const dy = Math.max(box[1] - y, 0, y - box[3]);
    least = Math.min(least, Math.hypot(dx, dy));
  }
  return least;
}
