/** Numbers a level's keys, which a map may call by number, by name, or both. */
import { MAX_KEY } from "../../../src/level/plan.js";
import { quote } from "../lines.js";
import type { Place, Warn } from "../../problem.js";
import type { Properties } from "./properties.js";

export class Keys {
  private readonly numbers = new Map<number | string, number>();
  private readonly free = Array.from({ length: MAX_KEY }, (_, i) => i + 1);

  constructor(private readonly warn: Warn) {}

  /** The key that a thing is, from 1; or 0 for none. */
  of(properties: Properties): number {
    const key = [properties.get("key"), properties.get("keyType")].find(
      (value) => value !== undefined && value !== true,
    );
    return key ? this.number(key, properties.place) : 0;
  }

  /** The key that a door needs. */
  lockOf(properties: Properties): number {
    const locked = properties.get("locked");
    const key = locked === false ? 0 : this.of(properties);
    if (!key && (locked ?? properties.get("key") === true)) {
      this.warn(
        properties.place,
        "this door is locked but names no key, so it opens without one",
      );
    }
    return key;
  }

  /**
   * A number is kept unless a name has taken it. Names take the free numbers as
   * they come, and get 0 when none is left.
   */
  number(key: number | string, place: Place): number {
    const { numbers, free, warn } = this;
    if (numbers.has(key)) return numbers.get(key)!;
    const [number = 0] = free.splice(Math.max(0, free.indexOf(+key)), 1);
    numbers.set(key, number);
    if (!number) {
      warn(
        place,
        `${quote(String(key))} is one key too many, and is not used: a level has at most ${MAX_KEY}`,
      );
    } else if (typeof key === "number" && number !== key) {
      warn(
        place,
        `the key ${key} is number ${number} in the game: give every key a name, or every key a number from 1 to ${MAX_KEY}`,
      );
    }
    return number;
  }
}
