/** Every picture in the demo's pack. This runs on Node, never on the device. */
import {
  PROPS,
  type Pattern,
  type NamedPicture,
  type Picture,
  Ramps,
  SURFACES,
  type Solid,
  banner,
  drawPattern,
  metalKey,
  mounted,
  portal,
  sculpt,
} from "pococaster/tools";
import { type ArtName, FRAME_COUNTS } from "../textures.js";
import {
  blaze,
  bomb,
  brazier,
  chest,
  coins,
  crown,
  pillar,
  potion,
  staff,
} from "./items.js";
import { logo } from "./logo.js";
import { heap, skeletonFrames } from "./skeleton.js";
import {
  carpet,
  chequers,
  cobbles,
  cracked,
  lawn,
  lift,
  lockedDoor,
  loose,
  niche,
  sconce,
  stainedGlass,
  vault,
  water,
} from "./walls.js";
import { warlockFrames } from "./warlock.js";

/** A list is the frames of a texture that plays by itself. */
type Drawing = Pattern | Pattern[];

const FRAME_MILLISECONDS = 133;

function draw(drawing: Drawing): Picture {
  if (!Array.isArray(drawing)) return drawPattern(drawing);
  const frames = drawing.map((pattern) => ({
    picture: drawPattern(pattern),
    milliseconds: FRAME_MILLISECONDS,
  }));
  return { ...frames[0].picture, frames };
}

/** In the order of `WallFrame`. */
function wallFrames(wall: Solid, adorn: (wall: Solid) => Solid): Drawing[] {
  const torch = [0, 1].map((frame) => sconce(wall, frame));
  return [wall, torch, loose(wall), cracked(wall), adorn(wall)];
}

const patterns: Record<ArtName, Drawing[]> = {
  stone: wallFrames(SURFACES.wall1(), (wall) =>
    mounted(banner(Ramps.crimson), wall),
  ),
  slate: wallFrames(SURFACES.wall3(), niche),
  brick: wallFrames(SURFACES.wall2(), (wall) =>
    mounted(banner(Ramps.violet), wall),
  ),
  moss: [SURFACES.wall4()],
  frieze: [SURFACES.wall6()],
  door: [SURFACES.door(), lockedDoor(Ramps.gold), lockedDoor(Ramps.blue)],
  frame: [SURFACES.frame()],
  grate: [SURFACES.grate()],
  glass: [stainedGlass()],
  flagstones: [SURFACES.floor()],
  cobbles: [cobbles()],
  lawn: [lawn()],
  chequers: [chequers()],
  carpet: [carpet()],
  water: [[0, 1, 2, 3, 4, 5].map((frame) => water(frame / 6))],
  lift: [lift()],
  beams: [SURFACES.ceiling()],
  vault: [vault()],
  sky: [SURFACES.sky()],
  skeleton: skeletonFrames(),
  warlock: warlockFrames(),
  key: [Ramps.gold, Ramps.blue].map(metalKey),
  potion: [potion()],
  bomb: [false, true].map(bomb),
  coins: [coins()],
  chest: [chest()],
  crown: [crown()],
  portal: [0, 1].map(portal),
  brazier: [0, 1].map(brazier),
  barrel: [PROPS.barrel()],
  pillar: [pillar()],
  bones: [sculpt(heap(0))],
  blast: [
    blaze(Ramps.fire, 22, 1),
    blaze(Ramps.fire, 27, 3, 0.2),
    blaze(Ramps.fire, 28, 5, 0.9),
  ],
  hex: [blaze(Ramps.blue, 22, 9)],
  staff: [staff(0, false), staff(1, false), staff(0, true)],
  logo: [0, 1, 2].map(logo),
};

/** In the order of `Art`. A first frame has the plain name, and the rest are numbered. */
export const pictures: NamedPicture[] = (
  Object.keys(FRAME_COUNTS) as ArtName[]
).flatMap((name) =>
  patterns[name].map((drawing, frame) => ({
    name: frame ? `${name}${frame}` : name,
    picture: draw(drawing),
  })),
);
