/** Carries the player's place from one build of a game to the next. */
import {
  type App,
  Player,
  type Pose,
  type World,
  cellOf,
  centreOf,
  forEachInCircle,
} from "../../src/index.js";

export interface Whereabouts {
  bookmark?: readonly number[];
  pose?: Pose;
}

/** If the player's cell has become a wall or a shut door, they move by at most this many cells. */
const STEP_ASIDE = 3;

export function whereaboutsOf(app: App): Whereabouts {
  const { player } = app;
  const bookmark = app.bookmark?.();
  return {
    bookmark: bookmark && Array.from(bookmark),
    pose: player && { x: player.x, y: player.y, angle: player.angle },
  };
}

/** Puts the player of a fresh app back; or leaves them at the start, if there is no room. */
export function returnTo(app: App, { bookmark, pose }: Whereabouts): void {
  if (bookmark) app.resume?.(bookmark);
  // A view learns its world when it is first cast.
  app.draw();
  const { player } = app;
  const world = app.view?.world;
  const spot = pose && world ? nearestSpot(world, pose) : pose;
  if (!player || !spot) return;
  if (player instanceof Player) player.place(spot);
  else Object.assign(player, spot);
}

function nearestSpot(world: World, pose: Pose): Pose | undefined {
  if (!world.isSolid(cellOf(pose.x), cellOf(pose.y))) return pose;
  const spots: Pose[] = [];
  forEachInCircle(cellOf(pose.x), cellOf(pose.y), STEP_ASIDE, (x, y) => {
    if (world.isSolid(x, y)) return;
    spots.push({ x: centreOf(x), y: centreOf(y), angle: pose.angle });
  });
  const gap = ({ x, y }: Pose) => Math.hypot(x - pose.x, y - pose.y);
  return spots.sort((a, b) => gap(a) - gap(b))[0];
}
