/** Fingers on the panel, from either style of the SDK's drivers. */

/** The most fingers that are followed: one to move, and one to fire. */
export const FINGERS = 2;

/** Call it once a frame. It calls `visit` for each finger that is down, in the panel's own frame. */
export type Touches = (visit: (x: number, y: number) => void) => void;

interface Point {
  x: number;
  y: number;
  state?: number;
}

/** ECMA-419: `sample` gives every finger, or undefined for no news. */
interface Sensor {
  sample(): Point[] | undefined;
  readonly configuration?: { interrupt?: boolean };
}

/** The older style: `read` sets each point's state. */
interface OldDriver {
  read(points: Point[]): void;
}

export type TouchClass = new (options: {
  onSample(): void;
}) => Sensor | OldDriver;

/** Throws if the driver finds no chip. */
export function openTouchDriver(Touch: TouchClass): Touches {
  let news = false;
  const driver = new Touch({ onSample: () => void (news = true) });
  if (!("sample" in driver)) return readOldDriver(driver);

  const interrupts = driver.configuration?.interrupt;
  let points: Point[] | undefined;
  return (visit) => {
    // Some chips sleep until they are touched, and some raise nothing on a lift.
    if (news || !interrupts || points?.length) {
      news = false;
      try {
        const sample = driver.sample();
        // Even an empty list may not be the last: the Core2 leaves out a finger that is on a button.
        if (sample) news = true;
        points = sample ?? points;
      } catch {
        points = undefined;
      }
    }
    for (let i = 0; points && i < points.length && i < FINGERS; i++) {
      const point = points[i];
      if (point) visit(point.x, point.y);
    }
  };
}

const LANDED = 1;
const HELD = 2;

function readOldDriver(driver: OldDriver): Touches {
  const points = [newPoint(), newPoint()];
  return (visit) => {
    try {
      driver.read(points);
    } catch {
      return;
    }
    for (let i = 0; i < FINGERS; i++) {
      const point = points[i];
      if (point.state === LANDED || point.state === HELD) {
        visit(point.x, point.y);
      }
    }
  };
}

function newPoint(): Point {
  return { x: 0, y: 0, state: 0 };
}
