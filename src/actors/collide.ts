/** Moves a body among walls, obstacles and other bodies. */
import { FIXED_BITS, type Fixed, ONE } from "../numbers/fixed.js";
import { idiv, isqrt } from "../numbers/integer.js";
import { type Disc, moveDisc } from "../world/move.js";
import type { Body } from "./actor.js";
import type { Actors } from "./actors.js";
import { FOUR_CELLS, spanOf } from "./crowd.js";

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
  // The steps of `moveDisc`. Sharing its loop would take a closure for each move.
  const reach = longer(dx, dy);
  const stride = body.radius >> 1;
  let met: Body | undefined;
  if (reach > stride) {
    for (let steps = idiv(reach - 1, stride) + 1; steps > 1; steps--) {
      const stepX = idiv(dx, steps);
      const stepY = idiv(dy, steps);
      met = stepBody(actors, body, stepX, stepY) ?? met;
      dx -= stepX;
      dy -= stepY;
    }
  }
  return stepBody(actors, body, dx, dy) ?? met;
}

function longer(dx: Fixed, dy: Fixed): Fixed {
  if (dx < 0) dx = 0 - dx;
  if (dy < 0) dy = 0 - dy;
  return dx > dy ? dx : dy;
}

/** As `moveBody`, for an offset of at most half the body's radius along each axis. */
export function stepBody(
  actors: Actors,
  body: Body,
  dx: Fixed,
  dy: Fixed,
): Body | undefined {
  const disc: Disc = body;
  const x = disc.x;
  const y = disc.y;
  // No wall comes into the cells that an actor is in, so a step within them is
  // safe; unless they are four, for then one may be a corner that it is rounding.
  const span = spanOf(x + dx, y + dy, disc.radius);
  const safe = span === body.span && (span & FOUR_CELLS) !== FOUR_CELLS;
  if (safe) {
    disc.x = x + dx;
    disc.y = y + dy;
  } else {
    moveDisc(actors.things.isBlocked, disc, dx, dy);
  }
  const other = body.solid === false ? undefined : touched(actors, body, x, y);
  if (other) goRound(actors, body, other, x, y, dx, dy);
  if ((other || !safe) && body.solid !== undefined) actors.crowd.update(body);
  return other;
}

/** Takes back a step from (x, y) that met another body, and tries one past it. Actors stop at the player. */
function goRound(
  actors: Actors,
  body: Body,
  other: Body,
  x: Fixed,
  y: Fixed,
  dx: Fixed,
  dy: Fixed,
): void {
  const disc: Disc = body;
  const together = overlap(body, other, x, y);
  let awayX = body.x - other.x;
  let awayY = body.y - other.y;
  disc.x = x;
  disc.y = y;
  if (other === actors.player && !together) return;

  const fromX = together ? other.x + awayX : other.x;
  const fromY = together ? other.y + awayY : other.y;
  // Met head on, a disc would hold the mover still; so it is tipped to one side.
  const turning = awayX * dy - awayY * dx;
  const closing = 0 - awayX * dx - awayY * dy;
  if ((awayX | awayY) === 0 || longer(turning, 0) < closing >> 2) {
    awayX += turning < 0 ? dy : 0 - dy;
    awayY += turning < 0 ? 0 - dx : dx;
  }
  const length = isqrt(awayX * awayX + awayY * awayY) || 1;
  const apart = together ? longer(dx, dy) >> 1 : body.radius + other.radius + 3;
  moveDisc(
    actors.things.isBlocked,
    disc,
    fromX + idiv(awayX * apart, length) - x,
    fromY + idiv(awayY * apart, length) - y,
  );
  const next = touched(actors, body, x, y);
  if (next && !overlap(body, next, x, y)) {
    disc.x = x;
    disc.y = y;
  }
}

function overlap(body: Body, other: Body, x: Fixed, y: Fixed): boolean {
  const dx = x - other.x;
  const dy = y - other.y;
  const reach = body.radius + other.radius;
  return (
    ((dx + ONE) | (dy + ONE)) >> (FIXED_BITS + 1) === 0 &&
    dx * dx + dy * dy < reach * reach
  );
}

/** A body that `body` overlaps; if it can be, one that it did not overlap from its last place. */
function touched(
  actors: Actors,
  body: Body,
  lastX: Fixed,
  lastY: Fixed,
): Body | undefined {
  const x = body.x;
  const y = body.y;
  const player = actors.player;
  let found: Body | undefined;
  // No two radii add up to more than a tile.
  if (
    ((player.x - x + ONE) | (player.y - y + ONE)) >> (FIXED_BITS + 1) === 0 &&
    body !== player &&
    overlap(body, player, x, y)
  ) {
    if (!overlap(body, player, lastX, lastY)) return player;
    found = player;
  }
  let set = actors.crowd.around(x, y, body.radius) & ~(body.bit ?? 0);
  for (; set !== 0; set &= set - 1) {
    const other = actors.crowd.first(set);
    if (!other.solid || !overlap(body, other, x, y)) continue;
    if (!overlap(body, other, lastX, lastY)) return other;
    found = other;
  }
  return found;
}
