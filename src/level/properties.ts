/** The texts and numbers of a level's objects. They are made with each object, so that reading one in a tick allocates nothing. */
import { lookUpId } from "../numbers/hash.js";
import { min } from "../numbers/integer.js";
import { PropertyField, PropertyType } from "./layout.js";

/** A level keeps so many characters ready. Any more are made each time that they are read. */
const READY_CHARACTERS = 8192;

/** A game asks each of its objects for the same few names, so the ids of so many are kept. */
const READY_NAMES = 12;

/** Text is read so many letters at a time, since each takes a slot of XS's stack. */
const PIECE = 64;

export class Properties {
  private readonly objects: Int32Array;
  /** By where they are in `objects`. An array's items take none of XS's slots. */
  private readonly values: (string | number | undefined)[] = [];
  private room = READY_CHARACTERS;
  /** Each name, and then its id. It is empty until an object has a property. */
  private ids: (string | number)[] = [];

  constructor(objects: Int32Array) {
    this.objects = objects;
  }

  /** Makes an object's values, given where its name and its list of properties are. */
  prepare(name: number, list: number): void {
    const { objects } = this;
    this.prepareText(name);
    if (this.ids.length === 0 && objects[list] > 0)
      this.ids = new Array<string | number>(READY_NAMES * 2).fill(0);
    const end = min(
      list + 1 + objects[list] * PropertyField.Words,
      objects.length,
    );
    for (let at = list + 1; list >= 0 && at < end; at += PropertyField.Words) {
      const type = objects[at + PropertyField.Type];
      const value = objects[at + PropertyField.Value];
      if (type === PropertyType.Text) this.prepareText(value);
      if (type === PropertyType.Number)
        this.values[value] = this.numberAt(value);
    }
  }

  idOf(name: string): number {
    const { ids } = this;
    for (let at = 0; at < ids.length; at += 2) {
      if (ids[at] === name) return ids[at + 1] as number;
      if (ids[at] !== 0) continue;
      ids[at] = name;
      return (ids[at + 1] = lookUpId(name));
    }
    return lookUpId(name);
  }

  /** Text is stored as its length, and then its code points. */
  textAt(at: number): string {
    const { objects, values } = this;
    if (typeof values[at] === "string") return values[at];
    const end = min(at + 1 + objects[at], objects.length);
    let text = "";
    for (let from = at + 1; from < end; from += PIECE) {
      const codes = objects.subarray(from, min(from + PIECE, end));
      text += Reflect.apply(String.fromCodePoint, undefined, codes);
    }
    return text;
  }

  /** A number is stored as a double. */
  numberAt(at: number): number {
    const { objects, values } = this;
    if (typeof values[at] === "number") return values[at];
    const words = Int32Array.of(objects[at], objects[at + 1]);
    const value = new Float64Array(words.buffer)[0];
    // On XS, a double stays one even if it is whole.
    return value === (value | 0) ? value | 0 : value;
  }

  private prepareText(at: number): void {
    const length = this.objects[at];
    if (at in this.values || !(length <= this.room)) return;
    this.room -= length;
    this.values[at] = this.textAt(at);
  }
}
