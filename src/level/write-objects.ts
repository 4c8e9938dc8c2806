/** Writes a plan's areas, lifts, routes and named things as a level's tables of objects and of placings. */
import { type Fixed, ONE, cellOf } from "../numbers/fixed.js";
import { nameId } from "../numbers/hash.js";
import { NO_WORDS } from "../numbers/memory.js";
import {
  ObjectField,
  ObjectsHeader,
  Placing,
  PropertyType,
  ROUTE_HAS_Z,
  ROUTE_LOOPS,
} from "./layout.js";
import { ObjectKind } from "./objects.js";
import { LOWEST } from "./placings.js";
import {
  type CellsPlan,
  LIFT_SPEED,
  type LevelPlan,
  type LiftPlan,
  type Named,
  type OnStorey,
  type Point,
  type Property,
} from "./plan.js";
import { wordsOf } from "./rows.js";

interface Entry {
  kind: ObjectKind;
  named: Named;
  cells: CellsPlan;
  /** The word itself, or words to point to. */
  details: number | number[];
}

/** Gives the heights of a lift's floor and ceiling at the start, if it has a floor. */
type RestOf = (lift: LiftPlan) => [Fixed, Fixed] | undefined;

/** Empty if the plan gives no z and no thing's opacity. */
export function writePlacings(plan: LevelPlan): Int32Array {
  const { spawn, things = [], lifts = [], areas = [], routes = [] } = plan;
  const isPlaced = ({ z }: OnStorey) => z !== undefined;
  const starts = routes.map(({ points }) => points[0]);
  const objects = [...lifts, ...areas, ...things.filter(isObject), ...starts];
  if (
    !isPlaced(spawn) &&
    !objects.some(isPlaced) &&
    !things.some((thing) => isPlaced(thing) || (thing.opacity ?? ONE) < ONE)
  ) {
    return NO_WORDS;
  }
  const words = wordsOf(Placing.Things + things.length * 2 + objects.length);
  words[Placing.Length] = words.length;
  words[Placing.SpawnZ] = spawn.z ?? LOWEST;
  let at = Placing.Things;
  for (const { z = LOWEST, opacity = ONE } of things) {
    words[at++] = z;
    words[at++] = opacity;
  }
  for (const { z = LOWEST } of objects) words[at++] = z;
  return words;
}

function isObject({ name, properties }: Named): boolean {
  return Boolean(name || properties);
}

export function writeObjects(plan: LevelPlan, restOf: RestOf): Int32Array {
  const entries = entriesOf(plan, restOf);
  if (entries.length === 0) return new Int32Array(0);

  const numbers = new Map<number, number>();
  entries.forEach(({ named: { name } }, index) => {
    if (name && !numbers.has(nameId(name))) numbers.set(nameId(name), index);
  });
  const words = new Array<number>(
    ObjectsHeader.Words + entries.length * ObjectField.Words,
  ).fill(0);
  const append = (more: Iterable<number>) => {
    const at = words.length;
    for (const word of more) words.push(word);
    return at;
  };
  const encode = (value: Property, where: string): number[] => {
    switch (typeof value) {
      case "string":
        return [PropertyType.Text, append(wordsOfText(value))];
      case "boolean":
        return [PropertyType.Flag, Number(value)];
      case "number": {
        const double = new Int32Array(Float64Array.of(value).buffer);
        return [PropertyType.Number, append(double)];
      }
    }
    if (typeof value?.object !== "string") {
      throw new RangeError(
        `${where} must be text, a number, a flag or { object: name }`,
      );
    }
    const index = numbers.get(nameId(value.object));
    if (index !== undefined) return [PropertyType.Object, index];
    throw new RangeError(
      `${where} refers to "${value.object}", which is not in the level`,
    );
  };

  entries.forEach(({ kind, named, cells, details }, index) => {
    const { name = "", properties = {} } = named;
    const keys = Object.keys(properties);
    const list = keys.flatMap((key) => [
      nameId(key),
      ...encode(properties[key], `the property "${key}" of "${name}"`),
    ]);
    const at = ObjectsHeader.Words + index * ObjectField.Words;
    words[at + ObjectField.Kind] = kind;
    words[at + ObjectField.NameId] = nameId(name);
    words[at + ObjectField.CellX] = cells.x;
    words[at + ObjectField.CellY] = cells.y;
    words[at + ObjectField.Width] = cells.width ?? 1;
    words[at + ObjectField.Height] = cells.height ?? 1;
    words[at + ObjectField.Name] = append(wordsOfText(name));
    words[at + ObjectField.Details] =
      typeof details === "number" ? details : append(details);
    words[at + ObjectField.Properties] = append([keys.length, ...list]);
  });
  const lifts = plan.lifts?.length ?? 0;
  words[ObjectsHeader.Length] = words.length;
  words[ObjectsHeader.Count] = entries.length;
  words[ObjectsHeader.LiftCount] = lifts;
  words[ObjectsHeader.AreaCount] = lifts + (plan.areas?.length ?? 0);
  return Int32Array.from(words);
}

function entriesOf(plan: LevelPlan, restOf: RestOf): Entry[] {
  const entries: Entry[] = [];
  const add = (
    kind: ObjectKind,
    named: Named,
    cells: CellsPlan,
    details: Entry["details"],
  ) => entries.push({ kind, named, cells, details });
  const cellUnder = ({ x, y }: Point) => ({ x: cellOf(x), y: cellOf(y) });

  for (const lift of plan.lifts ?? []) {
    const rest = restOf(lift);
    if (!rest) {
      throw new RangeError(
        `the lift at cell (${lift.x}, ${lift.y}) has no floor`,
      );
    }
    const [floor, ceiling] = rest;
    const { floorTo = floor, ceilingTo = ceiling, speed = LIFT_SPEED } = lift;
    const repeats = lift.repeats || floorTo === floor ? 1 : 0;
    const details = [floor, floorTo, ceiling, ceilingTo, speed, repeats];
    add(ObjectKind.Lift, lift, lift, details);
  }
  for (const area of plan.areas ?? []) add(ObjectKind.Area, area, area, 0);
  plan.things?.forEach((thing, index) => {
    if (!isObject(thing)) return;
    add(ObjectKind.Thing, thing, cellUnder(thing), index);
  });
  for (const route of plan.routes ?? []) {
    const { points, isLoop } = route;
    const places = points.flatMap(({ x, y }) => [x, y]);
    const hasZ = points.some(({ z }) => z !== undefined);
    const heights = hasZ ? points.map(({ z = LOWEST }) => z) : [];
    const flags = (isLoop ? ROUTE_LOOPS : 0) | (hasZ ? ROUTE_HAS_Z : 0);
    const details = [points.length, flags, ...places, ...heights];
    add(ObjectKind.Route, route, cellUnder(points[0]), details);
  }
  return entries;
}

function wordsOfText(text: string): number[] {
  const codes = Array.from(text, (letter) => letter.codePointAt(0) ?? 0);
  return [codes.length, ...codes];
}
