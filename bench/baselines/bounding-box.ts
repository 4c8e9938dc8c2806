/** The usual ways to visit a disc's tiles: test each one in the square round it. */

type Visit = (x: number, y: number) => void;

export function boundingBox(
  cx: number,
  cy: number,
  radius: number,
  visit: Visit,
): void {
  const reach = radius | 0;
  const limit = radius * radius;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      if (dx * dx + dy * dy <= limit) visit(cx + dx, cy + dy);
    }
  }
}

export function boundingBoxWithRoot(
  cx: number,
  cy: number,
  radius: number,
  visit: Visit,
): void {
  const reach = radius | 0;
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      if (Math.sqrt(dx * dx + dy * dy) <= radius) visit(cx + dx, cy + dy);
    }
  }
}
