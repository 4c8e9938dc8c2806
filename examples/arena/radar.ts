import {
  type Band,
  type Colour,
  ONE,
  type Point,
  type Pose,
  type Stage,
  UNIT,
  cos,
  imuldiv,
  rgb,
  sin,
} from "pococaster";
import type { Flock } from "./drones.js";

export const RADAR = 56;
/** How far it sees from its middle to an edge. */
const RANGE = 14 * ONE;

const GLASS = rgb(8, 32, 24);
const SELF = rgb(255, 255, 255);
const TANK = rgb(120, 255, 96);
const DRONE = rgb(255, 96, 64);

/** A painter: the player is in the middle, and faces up. @kernel */
export function paintRadar(band: Band, stage: Stage, flock: Flock): void {
  const { player, actors } = stage;
  band.fill(GLASS, 0, 0, RADAR, RADAR);
  for (const drone of flock.drones) {
    if (drone.isUp) blip(band, player, drone, DRONE, 1);
  }
  for (let i = 0; i < actors.count; i++) {
    blip(band, player, actors.list[i], TANK, 3);
  }
  blip(band, player, player, SELF, 3);
}

function blip(band: Band, eye: Pose, at: Point, colour: Colour, size: number) {
  const dx = imuldiv(at.x - eye.x, RADAR >> 1, RANGE);
  const dy = imuldiv(at.y - eye.y, RADAR >> 1, RANGE);
  const ahead =
    imuldiv(dx, cos(eye.angle), UNIT) + imuldiv(dy, sin(eye.angle), UNIT);
  const right =
    imuldiv(dy, cos(eye.angle), UNIT) - imuldiv(dx, sin(eye.angle), UNIT);
  const middle = (RADAR - size) >> 1;
  band.fill(colour, middle + right, middle - ahead, size, size);
}
