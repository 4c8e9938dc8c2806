/** Numbers a level's keys, which a map may call by number, by name, or both. */
import { MAX_KEY } from "../../../src/level/plan.js";
import { quote } from "../lines.js";
import type { Place, Warn } from "../../problem.js";

/** Gives a key's number from 1; or 0, if the level already has all that it may. */
export type KeyRing = (key: number | string, place: Place) => number;

/** A number is kept unless a name has taken it. Names take the free numbers as they come. */
export function newKeyRing(warn: Warn): KeyRing {
  const numbers = new Map<number | string, number>();
  const free = Array.from({ length: MAX_KEY }, (_, i) => i + 1);
  return (key, place) => {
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
  };
}
