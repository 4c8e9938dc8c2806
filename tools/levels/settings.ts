/** What a mapping file and the command line add to a level of any format. */
import type { Pose } from "../../src/level/plan.js";
import { fromDegrees } from "../../src/numbers/angle.js";
import type { Colour } from "../../src/numbers/colour.js";
import { ONE, toFixed } from "../../src/numbers/fixed.js";
import { clamp } from "../../src/numbers/integer.js";
import type { Darkroom } from "../images/darkroom.js";
import type { NamedPicture } from "../images/picture.js";
import type { Place } from "../problem.js";
import type { Legend } from "./legend.js";
import type { Shelf, Wanted } from "./shelf.js";
import type { LevelSource } from "./source.js";

/** A pose as people give it: in tiles and degrees. */
export interface Stance {
  x: number;
  y: number;
  angle: number;
}

/** A start that replaces a level's own. One from the command line has no place. */
export interface GivenStart extends Stance {
  place?: Place;
}

export interface LevelOptions {
  /** The Tiled layer that holds the walls. */
  walls?: string;
  /** Where the player starts. A whole number stands for the centre of that row or column. */
  spawn?: Stance;
  /** The mapping file, if it is not beside the level. */
  mapping?: string;
  /** Pictures that the level can ask for by name. They replace built-ins of the same name. */
  art?: readonly NamedPicture[];
  /** A project's, which decodes the images of all its levels together. */
  darkroom?: Darkroom;
}

export interface Settings {
  start?: GivenStart;
  legend?: Legend;
  floorColour?: Colour;
  ceilingColour?: Colour;
  floorTexture?: Wanted;
  ceilingTexture?: Wanted;
  sky?: Wanted;
  fogColour?: Colour;
  /** In tiles. */
  fogDistance?: number;
  ambient?: number;
}

/** A position much beyond this would wrap round in 32 bits, perhaps onto the map. */
const FAR_OFF = 100_000;

/** The nearest pose that is still in the same cell. */
export function poseOf({ x, y, angle }: Stance): Pose {
  const within = (given: number) => {
    const tiles = clamp(given, -FAR_OFF, FAR_OFF);
    return Math.min(toFixed(tiles), (Math.floor(tiles) + 1) * ONE - 1);
  };
  return { x: within(x), y: within(y), angle: fromDegrees(angle) };
}

/** A start in a whole-numbered row or column stands at its centre. */
export function centred({ x, y, angle }: Stance): Stance {
  const centre = (tiles: number) => (tiles % 1 === 0 ? tiles + 0.5 : tiles);
  return { x: centre(x), y: centre(y), angle };
}

/** Gives a level its colours, fog and light, and its floors and ceilings where it has none. */
export function applyLook(
  { plan }: LevelSource,
  settings: Settings,
  shelf: Shelf,
): void {
  const { floorTexture, ceilingTexture, sky, fogDistance } = settings;
  plan.floorColour = settings.floorColour ?? plan.floorColour;
  plan.ceilingColour = settings.ceilingColour ?? plan.ceilingColour;
  plan.fogColour = settings.fogColour ?? plan.fogColour;
  plan.ambient = settings.ambient ?? plan.ambient;
  if (fogDistance !== undefined) plan.fogDistance = toFixed(fogDistance);

  const oldSky = plan.sky;
  if (sky) plan.sky = shelf(sky, "sky");
  const floor = floorTexture && shelf(floorTexture, "floor");
  const ceiling = ceilingTexture
    ? shelf(ceilingTexture, "ceiling")
    : sky && plan.sky;
  plan.tiles = plan.tiles.map((tile) => ({
    ...tile,
    floor: tile.floor || floor,
    ceiling:
      oldSky && tile.ceiling === oldSky ? plan.sky : tile.ceiling || ceiling,
  }));
}
