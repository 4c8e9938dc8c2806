/** A flock, in which each drone looks at every other. Script would be far too slow for that, so it is a kernel. */
import {
  type Fixed,
  ONE,
  type Point,
  type Random,
  Records,
  type Texture,
  type View,
  type World,
  cellOf,
  clamp,
  distance,
  idiv,
  imuldiv,
} from "pococaster";

export const DRONES = 60;
const TOP_SPEED: Fixed = ONE >> 4;
/** A drone flies with those that it sees, and away from those that are too near. */
const SIGHT: Fixed = 2 * ONE;
const ELBOW_ROOM: Fixed = ONE >> 1;

export class Drone {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  dx: Fixed = 0;
  dy: Fixed = 0;
  isUp = false;

  /** It turns back from a wall. */
  move(world: World): void {
    if (world.isSolid(cellOf(this.x + this.dx), cellOf(this.y))) this.dx *= -1;
    this.x += this.dx;
    if (world.isSolid(cellOf(this.x), cellOf(this.y + this.dy))) this.dy *= -1;
    this.y += this.dy;
  }
}

export class Flock {
  readonly drones = new Records(Drone, DRONES);

  constructor(
    private readonly world: World,
    private readonly random: Random,
  ) {}

  /** Sends up to `count` of those that are down out from a point. @kernel */
  release(from: Point, count: number): void {
    for (const drone of this.drones) {
      if (drone.isUp || count-- <= 0) continue;
      drone.x = from.x;
      drone.y = from.y;
      drone.z = this.random.between(ONE >> 1, ONE);
      drone.dx = this.random.between(-TOP_SPEED, TOP_SPEED);
      drone.dy = this.random.between(-TOP_SPEED, TOP_SPEED);
      drone.isUp = true;
    }
  }

  /** Moves each toward its prey, and returns how many have reached it and burst. @kernel */
  fly(prey: Point): number {
    let stings = 0;
    for (const drone of this.drones) {
      if (!drone.isUp) continue;
      const range = distance(prey.x - drone.x, prey.y - drone.y);
      if (range < ONE >> 1) {
        drone.isUp = false;
        stings++;
        continue;
      }
      const urge = this.urgeOf(drone);
      // It circles in: three parts round the prey, and one part toward it.
      const toX = idiv((prey.x - drone.x) * 3, range);
      const toY = idiv((prey.y - drone.y) * 3, range);
      drone.dx += urge.x + toX - 3 * toY;
      drone.dy += urge.y + toY + 3 * toX;
      const speed = Math.max(distance(drone.dx, drone.dy), TOP_SPEED);
      drone.dx = imuldiv(drone.dx, TOP_SPEED, speed);
      drone.dy = imuldiv(drone.dy, TOP_SPEED, speed);
      drone.move(this.world);
    }
    return stings;
  }

  /** Brings down those near a point, and counts them. @kernel */
  blast(at: Point, radius: Fixed): number {
    let count = 0;
    for (const drone of this.drones) {
      if (!drone.isUp || distance(drone.x - at.x, drone.y - at.y) > radius)
        continue;
      drone.isUp = false;
      count++;
    }
    return count;
  }

  /** Between two ticks, each is drawn part of a step back. @kernel */
  show(view: View, texture: Texture): void {
    for (const drone of this.drones) {
      if (!drone.isUp) continue;
      const x = drone.x - imuldiv(drone.dx, view.lag, ONE);
      const y = drone.y - imuldiv(drone.dy, view.lag, ONE);
      view.addSpriteAt(texture, x, y, drone.z, (ONE * 3) >> 3);
    }
  }

  /** Which way its neighbours make a drone want to turn. */
  private urgeOf(drone: Drone): Point {
    let x = 0;
    let y = 0;
    for (const other of this.drones) {
      const dx = other.x - drone.x;
      const dy = other.y - drone.y;
      const apart = Math.abs(dx) + Math.abs(dy);
      if (apart > SIGHT || !other.isUp) continue;
      const pull = apart < ELBOW_ROOM ? -32 : 1;
      x += dx * pull + 16 * (other.dx - drone.dx);
      y += dy * pull + 16 * (other.dy - drone.dy);
    }
    return { x: clamp(x >> 11, -12, 12), y: clamp(y >> 11, -12, 12) };
  }
}
