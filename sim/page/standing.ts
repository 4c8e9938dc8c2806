/** How a game stands, as plain data: what takes it over a reload, or to another board. */
import {
  type App,
  type Fixed,
  Player,
  type Pose,
  Restored,
  type World,
  cellOf,
  centreOf,
  forEachInCircle,
} from "../../src/index.js";
import type { Values } from "./variables.js";

export interface Standing {
  bookmark?: readonly number[];
  /** The stage's part of the bookmark, by which to tell what an edit has cost. */
  snapshot?: readonly number[];
  /** What `bookmark` threw, if it did. */
  fault?: string;
  pose?: Pose & { z?: Fixed };
  keys?: number;
  level?: string;
  openScreens?: number;
  /** Those of the game's own variables that play has changed. */
  variables: Values;
}

/** If the player's cell has become a wall or a shut door, they move by at most this many cells. */
const STEP_ASIDE = 3;

const MOST_NAMED = 5;

export function standingOf(app: App, variables: Values): Standing {
  const { player, stage } = app;
  const standing: Standing = {
    pose: player && poseOf(player),
    keys: stage?.keys,
    level: stage && nameOfLevel(app),
    openScreens: app.openScreens?.(),
    variables,
  };
  try {
    const bookmark = app.bookmark?.();
    standing.bookmark = bookmark && Array.from(bookmark);
    // A typed array would not come through JSON as a list.
    standing.snapshot = bookmark && stage && Array.from(stage.snapshot());
  } catch (error) {
    standing.fault = error instanceof Error ? error.message : String(error);
  }
  return standing;
}

/** Brings a fresh app to a standing. Returns a sentence for each thing that it could not keep. */
export function takeUp(
  app: App,
  standing: Standing,
  readVariables: () => Values,
): string[] {
  const losses = putBack(app, standing);
  const { levels = [], fields = [] } =
    (standing.snapshot && app.stage?.keep().lossesOf(standing.snapshot)) ?? {};
  if (levels.length > 0) {
    losses.push(
      `Of the levels that you have left, these have changed, and will start afresh: number ${listed(levels)}.`,
    );
  }
  if (fields.length > 0) {
    losses.push(
      `These fields of the game's state have gone, or changed their type, and so were not kept: ${listed(fields)}.`,
    );
  }
  // A game may set some variables only as it draws.
  app.draw();
  if ((app.openScreens?.() ?? 0) < (standing.openScreens ?? 0)) {
    losses.push("A screen that was open has closed.");
  }
  const now = readVariables();
  const lost = Object.entries(standing.variables)
    .filter(([path, value]) => Object.hasOwn(now, path) && now[path] !== value)
    .map(([path]) => path.trim())
    .filter((path) => !fields.some((field) => path.endsWith(`.${field}`)));
  if (lost.length > 0) {
    losses.push(
      `These were not kept: ${listed(lost)}. Only what is in the stage's "state" outlasts a reload.`,
    );
  }
  return losses;
}

function listed(items: (string | number)[]): string {
  const more = items.length > MOST_NAMED ? ["and more"] : [];
  return [...items.slice(0, MOST_NAMED), ...more].join(", ");
}

function putBack(app: App, standing: Standing): string[] {
  const { bookmark, fault, pose } = standing;
  const { stage } = app;
  if (fault)
    return [
      `The game has started again, because it could not be kept: ${fault}.`,
    ];
  if (!app.resume) {
    const kept =
      app.player && pose ? "only your place is kept" : "it has started again";
    return [`The game's App has no bookmark, so ${kept}.`, ...place(app, pose)];
  }
  // The game is at its title, say.
  if (!bookmark) return [];

  const restored = app.resume(bookmark);
  if (restored === Restored.Whole) return [];
  if (restored !== Restored.Afresh || !stage) return place(app, pose);
  if (nameOfLevel(app) !== standing.level)
    return ["The level that you were in has gone, so another has started."];
  stage.keys = standing.keys!;
  return [
    "The level has changed, so its doors, things and actors start afresh. You keep your keys.",
    ...place(app, pose),
  ];
}

function nameOfLevel({ stage }: App): string {
  const { levelNumber, view } = stage!;
  return String(view.pack.levelId(levelNumber) ?? levelNumber);
}

function poseOf(player: Pose & { z?: Fixed }): Standing["pose"] {
  const { x, y, z, angle } = player;
  return { x, y, z, angle };
}

/** Puts the player back, or as near as there is room. */
function place(app: App, pose: Standing["pose"]): string[] {
  const { player, view } = app;
  if (!player || !pose) return [];
  // A view learns its world when it is first cast.
  app.draw();
  const spot = spotsNear(pose).findIndex((it) =>
    stand(player, view?.world, it),
  );
  if (spot === 0) return [];
  return [
    spot > 0
      ? "You have been moved aside, since your place is now solid."
      : "You are back at the start, since your place is now solid.",
  ];
}

function stand(player: Pose, world: World | undefined, pose: Pose): boolean {
  if (player instanceof Player) return player.place(pose);
  const { x, y, angle } = pose;
  if (world?.isSolid(cellOf(x), cellOf(y))) return false;
  Object.assign(player, { x, y, angle });
  return true;
}

/** The pose itself, and then the middles of the cells round it, nearest first. */
function spotsNear(pose: Pose): Pose[] {
  const spots = [pose];
  forEachInCircle(cellOf(pose.x), cellOf(pose.y), STEP_ASIDE, (x, y) => {
    spots.push({ ...pose, x: centreOf(x), y: centreOf(y) });
  });
  const gap = ({ x, y }: Pose) => Math.hypot(x - pose.x, y - pose.y);
  return spots.sort((a, b) => gap(a) - gap(b));
}
