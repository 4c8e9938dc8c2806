/** Writes a plan's areas, lifts, routes and named things as a level's table of objects. */
import { type Fixed, cellOf } from "../numbers/fixed.js";
import { nameId } from "../numbers/hash.js";
import { ObjectField, ObjectsHeader, PropertyType } from "./layout.js";
import { ObjectKind } from "./objects.js";
import {
  type CellsPlan,
  LIFT_SPEED,
  type LevelPlan,
  type LiftPlan,
  type Named,
  type Point,
  type Property,
} from "./plan.js";

interface Entry {
  kind: ObjectKind;
  named: Named;
  cells: CellsPlan;
  /** The word itself, or words to point to. */
  details: number | number[];
}

/** `restOf` gives the heights of a lift's floor and ceiling at the start. */
export function writeObjects(
  plan: LevelPlan,
  restOf: (lift: LiftPlan) => [Fixed, Fixed],
): Int32Array {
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

function entriesOf(
  plan: LevelPlan,
  restOf: (lift: LiftPlan) => [Fixed, Fixed],
): Entry[] {
  const entries: Entry[] = [];
  const add = (
    kind: ObjectKind,
    named: Named,
    cells: CellsPlan,
    details: Entry["details"],
  ) => entries.push({ kind, named, cells, details });
  const cellUnder = ({ x, y }: Point) => ({ x: cellOf(x), y: cellOf(y) });

  for (const lift of plan.lifts ?? []) {
    const [floor, ceiling] = restOf(lift);
    const { floorTo = floor, ceilingTo = ceiling, speed = LIFT_SPEED } = lift;
    const repeats = lift.repeats || floorTo === floor ? 1 : 0;
    const details = [floor, floorTo, ceiling, ceilingTo, speed, repeats];
    add(ObjectKind.Lift, lift, lift, details);
  }
  for (const area of plan.areas ?? []) add(ObjectKind.Area, area, area, 0);
  plan.things?.forEach((thing, index) => {
    if (!thing.name && !thing.properties) return;
    add(ObjectKind.Thing, thing, cellUnder(thing), index);
  });
  for (const route of plan.routes ?? []) {
    const { points, isLoop } = route;
    const places = points.flatMap(({ x, y }) => [x, y]);
    const details = [points.length, isLoop ? 1 : 0, ...places];
    add(ObjectKind.Route, route, cellUnder(points[0]), details);
  }
  return entries;
}

function wordsOfText(text: string): number[] {
  const codes = Array.from(text, (letter) => letter.codePointAt(0) ?? 0);
  return [codes.length, ...codes];
}
