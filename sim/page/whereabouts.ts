/** The least that can be carried from one build of a game to the next: the player's place, and a bookmark. */
import {
  type App,
  Player,
  type Pose,
  type World,
  cellOf,
  centreOf,
  discTouches,
  forEachInCircle,
} from "../../src/index.js";

export interface Whereabouts {
  bookmark?: readonly number[];
  pose?: Pose;
}

/** If the player's cell has become a wall or a shut door, they move by at most this many cells. */
const STEP_ASIDE = 3;

export function poseOf({ player }: App): Pose | undefined {
  return player && { x: player.x, y: player.y, angle: player.angle };
}

export function whereaboutsOf(app: App): Whereabouts {
  const bookmark = app.bookmark?.();
  return { bookmark: bookmark && Array.from(bookmark), pose: poseOf(app) };
}

/** Puts the player back; or leaves them where they are, if there is no room. */
export function returnTo(app: App, { bookmark, pose }: Whereabouts): void {
  if (bookmark) app.resume?.(bookmark);
  // A view learns its world when it is first cast.
  app.draw();
  const { player } = app;
  const world = worldOf(app);
  const spot = pose && world ? nearestSpot(world, pose) : pose;
  if (!player || !spot || isAt(player, spot)) return;
  if (player instanceof Player) player.place(spot);
  else Object.assign(player, spot);
}

/** Moves the player as a step would, unless into a wall. `place` would end a jump, and enter each area anew. */
export function leadPlayer(app: App, pose: Pose): void {
  const { player } = app;
  if (!player || isAt(player, pose)) return;
  const world = worldOf(app);
  // Standing against a wall is not being in it.
  const radius = player instanceof Player ? player.radius - 1 : 1;
  let isClear = true;
  forEachInCircle(cellOf(pose.x), cellOf(pose.y), 1.5, (x, y) => {
    isClear &&= !(
      world?.isSolid(x, y) && discTouches({ ...pose, radius }, x, y)
    );
  });
  if (isClear) Object.assign(player, pose);
}

const isAt = ({ x, y, angle }: Pose, pose: Pose) =>
  x === pose.x && y === pose.y && angle === pose.angle;

function worldOf({ player, view }: App): World | undefined {
  return player instanceof Player ? player["world"] : view?.world;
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
