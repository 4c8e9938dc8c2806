/** The names and properties by which a game finds a level's objects, and the references between them. */
import type { Named, Property } from "../../../src/level/plan.js";
import { nameId } from "../../../src/numbers/hash.js";
import { quote } from "../lines.js";
import type { Place, Warn } from "../../problem.js";
import type { TileMap, MapObject } from "./tile-map.js";
import type { Properties } from "./properties.js";

interface Reference {
  values: Record<string, Property>;
  name: string;
  /** An object's id in its editor, or its name. */
  target: { id: string } | { object: string };
  place: Place;
}

export class Names {
  private readonly byId = new Map<string, Named>();
  private readonly references: Reference[] = [];
  /** The ids that some property refers to. */
  private readonly wanted = new Set<string>();

  constructor(
    private readonly map: TileMap,
    private readonly warn: Warn,
  ) {
    for (const { propertySets } of map.layers.flatMap((one) => one.objects)) {
      for (const { data } of propertySets[0]?.properties ?? []) {
        if (typeof data === "object" && "id" in data) this.wanted.add(data.id);
      }
    }
  }

  /** Whether a game could want to find it. */
  isScripted(properties: Properties, object?: MapObject): boolean {
    return (
      !!properties.name ||
      properties.hasGameData() ||
      this.wanted.has(object?.id ?? "")
    );
  }

  /** Gives a part of the plan its name and properties, if it has any. */
  label<T extends object>(
    part: T,
    properties: Properties,
    object?: MapObject,
  ): T {
    if (!this.isScripted(properties, object)) return part;
    const values: Record<string, Property> = {};
    const seen = new Set<number>();
    for (const { name, value, data, place } of properties.gameData()) {
      this.map.charge("properties", 1 + name.length + value.length, place);
      if (data === undefined || seen.has(nameId(name))) continue;
      seen.add(nameId(name));
      if (typeof data !== "object") values[name] = data;
      else this.references.push({ values, name, target: data, place });
    }
    this.map.charge("properties", properties.name.length, properties.place);
    const named = Object.assign(part, {
      name: properties.name,
      properties: values,
    });
    if (object?.id) this.byId.set(object.id, named);
    return named;
  }

  /** A plan refers to the first object of a name in `all`, so any other target is renamed. */
  link(all: Named[]): void {
    const firsts = new Map<number, Named>();
    for (const one of all.toReversed()) {
      if (one.name) firsts.set(nameId(one.name), one);
    }
    for (const { values, name, target, place } of this.references) {
      const found =
        "id" in target
          ? this.byId.get(target.id)
          : firsts.get(nameId(target.object));
      if (!found) {
        const what =
          "id" in target ? `object ${target.id}` : quote(target.object);
        this.warn(
          place,
          `the property ${quote(name)} is left out: it refers to ${what}, which is not a thing, area or route of this level`,
        );
        continue;
      }
      const { name: old = "" } = found;
      if ("id" in target && firsts.get(nameId(old)) !== found) {
        found.name = `${old}#${target.id}`;
        firsts.set(nameId(found.name), found);
        if (old) {
          this.warn(
            place,
            `this refers to one of several objects called ${quote(old)}, which the game will know as ${quote(found.name)}: give it a name of its own`,
          );
        }
      }
      values[name] = { object: found.name! };
    }
  }
}
