/** Moves a body among walls, obstacles and other bodies. */
import type { Fixed } from "../numbers/fixed.js";
import { idiv, isqrt } from "../numbers/integer.js";
import { moveDisc } from "../world/move.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";

/**
 * Two bodies that are apart never come to overlap: the mover slides round the
 * other, or stays. Two that overlap do not hold each other, and ease apart.
 * Returns the last body that was in the way.
 */
export function moveBody(
  actors: Actors,
  body: Body,
  dx: Fixed,
  dy: Fixed,
): Body | undefined {
  const reach = longer(dx, dy);
  const stride = body.radius >> 1;
  let met: Body | undefined;
  if (reach > stride) {
    for (let steps = idiv(reach - 1, stride) + 1; steps > 1; steps--) {
      const stepX = idiv(dx, steps);
      const stepY = idiv(dy, steps);
      met = step(actors, body, stepX, stepY) ?? met;
      dx -= stepX;
      dy -= stepY;
    }
  }
  return step(actors, body, dx, dy) ?? met;
}

function longer(dx: Fixed, dy: Fixed): Fixed {
  if (dx < 0) dx = 0 - dx;
  if (dy < 0) dy = 0 - dy;
  return dx > dy ? dx : dy;
}

function step(
  actors: Actors,
  body: Body,
  dx: Fixed,
  dy: Fixed,
): Body | undefined {
  const { isBlocked } = actors.things;
  const { x, y } = body;
  moveDisc(isBlocked, body, dx, dy);
  const other = body.solid === false ? undefined : touched(actors, body, x, y);
  if (!other) return undefined;

  const together = overlap(body, other, x, y);
  let awayX = body.x - other.x;
  let awayY = body.y - other.y;
  // Met head on, a disc would hold the mover still; so it is tipped to one side.
  const turning = awayX * dy - awayY * dx;
  const closing = 0 - awayX * dx - awayY * dy;
  if (
    (awayX | awayY) === 0 ||
    (other !== actors.player && longer(turning, 0) < closing >> 2)
  ) {
    awayX += turning < 0 ? 0 - dy : dy;
    awayY += turning < 0 ? dx : 0 - dx;
  }
  const length = isqrt(awayX * awayX + awayY * awayY) || 1;
  const apart = together ? longer(dx, dy) >> 1 : body.radius + other.radius + 3;
  const toX = (together ? body.x : other.x) + idiv(awayX * apart, length);
  const toY = (together ? body.y : other.y) + idiv(awayY * apart, length);

  body.x = x;
  body.y = y;
  moveDisc(isBlocked, body, toX - x, toY - y);
  const next = touched(actors, body, x, y);
  if (next && !overlap(body, next, x, y)) {
    body.x = x;
    body.y = y;
  }
  return other;
}

function overlap(body: Body, other: Body, x: Fixed, y: Fixed): boolean {
  const dx = x - other.x;
  const dy = y - other.y;
  const reach = body.radius + other.radius;
  return dx * dx + dy * dy < reach * reach;
}

/** A body that `body` overlaps; if it can be, one that it did not overlap from its last place. */
function touched(
  actors: Actors,
  body: Body,
  lastX: Fixed,
  lastY: Fixed,
): Body | undefined {
  const { list, count, player } = actors;
  // No two radii add up to more than a tile.
  const left = body.x - 4096;
  const top = body.y - 4096;
  let found: Body | undefined;
  for (let i = 0; i <= count; i++) {
    const other: Body = i < count ? list[i] : player;
    if (((other.x - left) | (other.y - top)) >> 13 !== 0) continue;
    if (other === body || other.solid === false) continue;
    if (!overlap(body, other, body.x, body.y)) continue;
    if (!overlap(body, other, lastX, lastY)) return other;
    found = other;
  }
  return found;
}
