/** Sight from plain geometry: rays against squares, with no rows and no beams. */

/** Which sides of the line from (0, 0) through (dx, dy) a cell has corners on, and whether it touches it. */
function sidesOf(dx, dy, x, y) {
  const centre = 2 * (dx * y - dy * x);
  const spread = Math.abs(dx) + Math.abs(dy);
  return {
    left: centre - spread < 0,
    right: centre + spread > 0,
    touches: Math.abs(centre) <= spread,
  };
}

/** The walls in the box between two cells, as offsets from the first. */
function wallsBetween(x0, y0, x1, y1, isOpaque) {
  const walls = [];
  for (let y = Math.min(y0, y1); y <= Math.max(y0, y1); y++) {
    for (let x = Math.min(x0, x1); x <= Math.max(x0, x1); x++) {
      const isEnd = (x === x0 && y === y0) || (x === x1 && y === y1);
      if (!isEnd && isOpaque(x, y)) walls.push([x - x0, y - y0]);
    }
  }
  return walls;
}

/** A ray is stopped by a wall that it enters, or by walls that it grazes on both sides. */
function passes(dx, dy, walls) {
  const touched = walls
    .map(([x, y]) => sidesOf(dx, dy, x, y))
    .filter(({ touches }) => touches);
  return !(touched.some((s) => s.left) && touched.some((s) => s.right));
}

/** Whether the first cell sees the second, at any distance. */
export function sees(x0, y0, x1, y1, isOpaque) {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const walls = wallsBetween(x0, y0, x1, y1, isOpaque);
  if (passes(dx, dy, walls)) return true;
  if (!isOpaque(x1, y1) || dx === 0 || dy === 0) return false;

  // If any of a wall shows, then so does a point just beside some corner.
  const FAR = 10000;
  const rays = [[dx, dy], ...walls].flatMap(([x, y]) =>
    [-1, 1].flatMap((i) =>
      [-1, 1].map((j) => [
        (2 * x + i * Math.sign(dx)) * FAR + j * Math.sign(dx),
        (2 * y - i * Math.sign(dy)) * FAR - j * Math.sign(dy),
      ]),
    ),
  );
  const meets = ([x, y]) => !passes(x, y, [[dx, dy]]);
  if (rays.some((ray) => meets(ray) && passes(...ray, walls))) return true;

  // The corner of a room: both walls before it, and a clear view round their join.
  const backX = dx - Math.sign(dx);
  const backY = dy - Math.sign(dy);
  if (!isOpaque(x0 + backX, y1) || !isOpaque(x1, y0 + backY)) return false;
  return walls
    .filter(([x, y]) => x !== dx && y !== dy)
    .map(([x, y]) => sidesOf(dx + backX, dy + backY, x, y))
    .every(({ touches }) => !touches);
}
