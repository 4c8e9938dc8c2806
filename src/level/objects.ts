/** Reads a level's areas, lifts, routes and named things, in place. */
import { type Cell, FIXED_BITS, type Fixed } from "../numbers/fixed.js";
import { checkRange } from "../numbers/integer.js";
import { stackAt } from "./gaps.js";
import {
  ObjectField,
  ObjectsHeader,
  PropertyField,
  PropertyType,
  ROUTE_HAS_Z,
  ROUTE_LOOPS,
  ThingField,
} from "./layout.js";
import type { Level } from "./level.js";
import { LOWEST, givenZ, objectZ } from "./placings.js";
import type { OnStorey, Point } from "./plan.js";
import { Properties } from "./properties.js";
import { gapAtStart, nearestAtStart } from "./start.js";

/** What a `LevelObject` is. @enum */
export const ObjectKind = Object.freeze({
  Area: 0,
  Lift: 1,
  Thing: 2,
  Route: 3,
});
/** A value of `ObjectKind`. */
export type ObjectKind = number;

const TYPE_NAMES = Object.freeze(["text", "a number", "a flag", "an object"]);

/**
 * Something that a level's author has named. Reading its name and properties allocates
 * nothing. Each takes four of XS's slots as its level loads. Past the first 64, a prop that
 * has only a name takes them when it is looked up.
 */
export class LevelObject implements Point {
  // XS has few slots, and each field takes one. So an object inherits its level, and reads the rest from that.
  declare readonly level: Level;
  /** Its number in the level. */
  readonly index: number;
  /** An area's middle, a thing's place, or a route's first point. */
  readonly x: Fixed;
  readonly y: Fixed;

  /** @internal Objects come from `Level.object` and `Level.find`. */
  constructor(level: Level, index: number) {
    const { objects } = level;
    const properties = (level.properties ??= new Properties(objects));
    level.family ??= Object.create(LevelObject.prototype, {
      level: { value: level },
    }) as object;
    Object.setPrototypeOf(this, level.family);
    this.index = index;
    this.x = placeOf(level, index, 0);
    this.y = placeOf(level, index, 1);
    const at = ObjectsHeader.Words + index * ObjectField.Words;
    properties.prepare(
      objects[at + ObjectField.Name],
      objects[at + ObjectField.Properties],
    );
  }

  get kind(): ObjectKind {
    return this.field(ObjectField.Kind);
  }

  /** An area's cells, from its north-west one. For the others, the cell of `x` and `y`. */
  get cellX(): Cell {
    return this.field(ObjectField.CellX);
  }

  get cellY(): Cell {
    return this.field(ObjectField.CellY);
  }

  get width(): Cell {
    return this.field(ObjectField.Width);
  }

  get height(): Cell {
    return this.field(ObjectField.Height);
  }

  /** The height that says which storey it is on, if the level gives one. */
  get z(): Fixed | undefined {
    return givenZ(objectZ(this.level, this.index));
  }

  get name(): string {
    return this.properties.textAt(this.field(ObjectField.Name));
  }

  /** A thing's number for `Level.thing`; otherwise −1. */
  get thing(): number {
    return this.kind === ObjectKind.Thing
      ? this.field(ObjectField.Details)
      : -1;
  }

  /** Whether a route's last point leads back to its first. */
  get isLoop(): boolean {
    return (
      this.kind === ObjectKind.Route &&
      (this.level.objects[this.field(ObjectField.Details) + 1] &
        ROUTE_LOOPS) !==
        0
    );
  }

  /** How many points a route has; otherwise 0. */
  get pointCount(): number {
    return this.kind === ObjectKind.Route
      ? this.level.objects[this.field(ObjectField.Details)]
      : 0;
  }

  /** The x of one of a route's points. */
  pointX(index: number): Fixed {
    return this.level.objects[this.pointAt(index)];
  }

  /** The y of one of a route's points. */
  pointY(index: number): Fixed {
    return this.level.objects[this.pointAt(index) + 1];
  }

  /** The height that says which storey a route's point is on, if the level gives one. */
  pointZ(index: number): Fixed | undefined {
    this.pointAt(index);
    return givenZ(routeZ(this.level.objects, this.index, index));
  }

  /** Whether a point, such as a body's centre, is in one of its cells; and if the point has a `z`, on its storey. */
  contains({ x, y, z }: Point & OnStorey): boolean {
    const { level, index } = this;
    const cellX = x >> FIXED_BITS;
    if (!covers(level.objects, index, cellX, y >> FIXED_BITS)) return false;
    return (
      z === undefined ||
      level.nodes.length === 0 ||
      isOnStorey(level, index, x, y, z)
    );
  }

  // Each of these four reads a property. It throws if that is of another type.

  /** A property that is text, or `otherwise` if there is none. One of another type is a RangeError. */
  text(name: string, otherwise = ""): string {
    const at = this.valueOfProperty(name, PropertyType.Text);
    return at < 0 ? otherwise : this.properties.textAt(at);
  }

  /** As `text`, for a number. */
  number(name: string, otherwise = 0): number {
    const at = this.valueOfProperty(name, PropertyType.Number);
    return at < 0 ? otherwise : this.properties.numberAt(at);
  }

  /** As `text`, for a boolean. */
  flag(name: string, otherwise = false): boolean {
    const value = this.valueOfProperty(name, PropertyType.Flag);
    return value < 0 ? otherwise : value !== 0;
  }

  /** The object that a property refers to, if it has that property. */
  object(name: string): LevelObject | undefined {
    const index = this.valueOfProperty(name, PropertyType.Object);
    return index < 0 ? undefined : this.level.object(index);
  }

  private get properties(): Properties {
    return this.level.properties!;
  }

  private field(field: number): number {
    const at = ObjectsHeader.Words + this.index * ObjectField.Words;
    return this.level.objects[at + field];
  }

  private pointAt(index: number): number {
    checkRange("a point's number", index, 0, this.pointCount - 1);
    return this.field(ObjectField.Details) + 2 + index * 2;
  }

  /** The word that holds a property's value, or −1 if there is no such property. */
  private valueOfProperty(name: string, type: number): number {
    const { objects } = this.level;
    const at = findProperty(objects, this.index, this.properties.idOf(name));
    if (at < 0) return -1;
    const found = objects[at + PropertyField.Type];
    if (found === type) return objects[at + PropertyField.Value];
    throw new RangeError(
      `the property "${name}" of "${this.name}" is ${TYPE_NAMES[found]}, not ${TYPE_NAMES[type]}`,
    );
  }
}

/** An object's x, with an `axis` of 0; or its y, with 1. @kernel */
function placeOf(level: Level, index: number, axis: number): Fixed {
  const { objects, things } = level;
  const kind = objectField(objects, index, ObjectField.Kind);
  const details = objectField(objects, index, ObjectField.Details);
  if (kind === ObjectKind.Route) return objects[details + 2 + axis];
  if (kind === ObjectKind.Thing)
    return things[details * ThingField.Words + ThingField.X + axis];
  const cell = objectField(objects, index, ObjectField.CellX + axis);
  const cells = objectField(objects, index, ObjectField.Width + axis);
  return (cell * 2 + cells) << (FIXED_BITS - 1);
}

export function hasProperties(objects: Int32Array, index: number): boolean {
  const list = objectField(objects, index, ObjectField.Properties);
  return list >= 0 && list < objects.length && objects[list] > 0;
}

/** Where the property of an object that has a name starts, or −1. @kernel */
export function findProperty(
  objects: Int32Array,
  index: number,
  id: number,
): number {
  const list = objectField(objects, index, ObjectField.Properties);
  if (list < 0 || list >= objects.length) return -1;
  let at = list + 1;
  for (let left = objects[list]; left > 0 && at < objects.length; left--) {
    if (objects[at + PropertyField.NameId] === id) return at;
    at += PropertyField.Words;
  }
  return -1;
}

/** One of the counts in `ObjectsHeader`; 0 in a level with no objects. */
export function objectCount(objects: Int32Array, which: number): number {
  return objects.length === 0 ? 0 : objects[which];
}

export function objectField(
  objects: Int32Array,
  index: number,
  field: number,
): number {
  return objects[ObjectsHeader.Words + index * ObjectField.Words + field];
}

/** The z of one of a route's points, or `LOWEST`. */
export function routeZ(
  objects: Int32Array,
  route: number,
  point: number,
): Fixed {
  const at = objectField(objects, route, ObjectField.Details);
  if (!(objects[at + 1] & ROUTE_HAS_Z)) return LOWEST;
  return objects[at + 2 + objects[at] * 2 + point];
}

/** Whether a point in one of an object's cells is in the gap that the object has there. @kernel */
function isOnStorey(
  level: Level,
  index: number,
  x: Fixed,
  y: Fixed,
  z: Fixed,
): boolean {
  const cell = level.cells[level.indexOf(x >> FIXED_BITS, y >> FIXED_BITS)];
  const stack = stackAt(level, cell, x, y);
  const gap = gapAtStart(level, stack, objectZ(level, index));
  return gap === nearestAtStart(level, stack, z);
}

/** Whether a cell is one of an object's. */
export function covers(
  objects: Int32Array,
  index: number,
  x: Cell,
  y: Cell,
): boolean {
  const dx = x - objectField(objects, index, ObjectField.CellX);
  const dy = y - objectField(objects, index, ObjectField.CellY);
  return (
    (dx | dy) >= 0 &&
    dx < objectField(objects, index, ObjectField.Width) &&
    dy < objectField(objects, index, ObjectField.Height)
  );
}

/** The first object from number `from` on that has a name, or −1. @kernel */
export function findObject(
  objects: Int32Array,
  id: number,
  from: number,
): number {
  const count = objectCount(objects, ObjectsHeader.Count);
  for (let i = from; i < count; i++) {
    if (objectField(objects, i, ObjectField.NameId) === id) return i;
  }
  return -1;
}

/** The object that stands for a thing, or −1. @kernel */
export function findThingObject(objects: Int32Array, thing: number): number {
  const count = objectCount(objects, ObjectsHeader.Count);
  for (let i = 0; i < count; i++) {
    const isThing =
      objectField(objects, i, ObjectField.Kind) === ObjectKind.Thing;
    if (isThing && objectField(objects, i, ObjectField.Details) === thing) {
      return i;
    }
  }
  return -1;
}

/** The smaller of two objects, of which the first may be −1 for none. */
export function smaller(
  objects: Int32Array,
  best: number,
  next: number,
): number {
  return best < 0 || sizeOf(objects, next) < sizeOf(objects, best)
    ? next
    : best;
}

/** A thing counts as smaller than any area. */
function sizeOf(objects: Int32Array, index: number): number {
  return objectField(objects, index, ObjectField.Kind) === ObjectKind.Thing
    ? 0
    : objectField(objects, index, ObjectField.Width) *
        objectField(objects, index, ObjectField.Height);
}

/** Whether the counts fit the table, and each area the map: so no loop over them is long. */
export function areObjectsSound(
  objects: Int32Array,
  width: Cell,
  height: Cell,
): boolean {
  const count = objectCount(objects, ObjectsHeader.Count);
  const areas = objectCount(objects, ObjectsHeader.AreaCount);
  const lifts = objectCount(objects, ObjectsHeader.LiftCount);
  let isSound =
    lifts >= 0 &&
    lifts <= areas &&
    areas <= count &&
    count * ObjectField.Words <= objects.length;
  for (let i = 0; isSound && i < areas; i++) {
    const across = objectField(objects, i, ObjectField.Width);
    const down = objectField(objects, i, ObjectField.Height);
    isSound = across > 0 && across <= width && down > 0 && down <= height;
  }
  return isSound;
}
