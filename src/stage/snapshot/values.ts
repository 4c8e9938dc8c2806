/** Keeps the single values of script: any number, text, and what refers to an actor or to a level's object. */
import { Actor } from "../../actors/actor.js";
import type { Level } from "../../level/level.js";
import { LevelObject } from "../../level/objects.js";
import { utf8 } from "../../numbers/utf8.js";
import type { Stage } from "../stage.js";
import { type Tape, differs, keep } from "./tape.js";

/** What a value is. These numbers are stored. */
export const Sort = Object.freeze({
  Number: 0,
  Flag: 1,
  Text: 2,
  Undefined: 3,
  Null: 4,
  Actor: 5,
  Player: 6,
  Object: 7,
  /** From here on, those that hold other values. */
  List: 8,
  Numbers: 9,
  Fields: 10,
});
export type Sort = number;

export function sortOf(value: unknown, stage: Stage): Sort {
  if (typeof value === "number") return Sort.Number;
  if (typeof value === "boolean") return Sort.Flag;
  if (typeof value === "string") return Sort.Text;
  if (value === undefined) return Sort.Undefined;
  if (value === null) return Sort.Null;
  if (value instanceof Actor) return Sort.Actor;
  if (value === stage.player) return Sort.Player;
  if (value instanceof LevelObject) return Sort.Object;
  if (Array.isArray(value)) return Sort.List;
  return ArrayBuffer.isView(value) ? Sort.Numbers : Sort.Fields;
}

/**
 * Keeps a value of a sort below `Sort.List`. Unless the level `isKept` with it,
 * one of that level's actors or objects comes back as undefined.
 */
export function keepValue(
  tape: Tape,
  stage: Stage,
  sort: Sort,
  value: unknown,
  isKept = true,
): unknown {
  if (tape.isReading) value = undefined;
  switch (sort) {
    case Sort.Number:
      return keepNumber(tape, (value as number) ?? 0, 0);
    case Sort.Flag:
      return differs(tape, !!value);
    case Sort.Text:
      return keepText(tape, (value as string) ?? "");
    case Sort.Actor: {
      const slot = keep(tape, (value as Actor)?.slot ?? 0, 0);
      if (!isKept) return undefined;
      stage.actors.makeRoom(slot);
      return stage.actors.crowd.bodyOf(slot);
    }
    case Sort.Object: {
      const { level } = stage;
      const index = keep(tape, indexIn(level, value as LevelObject), -1);
      return isKept && index >= 0 ? level.object(index) : undefined;
    }
    case Sort.Player:
      return stage.player;
    default:
      return sort === Sort.Null ? null : undefined;
  }
}

/** As `keep`, for any number. */
export function keepNumber(tape: Tape, value: number, usual: number): number {
  if (!differs(tape, value !== usual)) return usual;
  if (!differs(tape, value !== (value | 0))) return keep(tape, value, 0);
  const double = Float64Array.of(value);
  const words = new Int32Array(double.buffer);
  words[0] = keep(tape, words[0], 0);
  words[1] = keep(tape, words[1], 0);
  return tape.isReading ? double[0] : value;
}

/** With this bit flipped, the small letters are the numbers from 1 to 26. */
const SMALL_LETTERS = 0x60;

export function keepText(tape: Tape, text: string): string {
  const { texts, isReading } = tape;
  const at = keep(tape, texts.indexOf(text), -1);
  if (at >= 0) return texts[at];
  const length = keep(tape, text.length, 0);
  const bytes = isReading ? undefined : utf8(text);
  if (bytes?.length === length) {
    writeAscii(tape, bytes);
    texts.push(text);
    return text;
  }
  let read = "";
  for (let i = 0; i < length; i++) {
    const unit = isReading ? 0 : text.charCodeAt(i) ^ SMALL_LETTERS;
    const kept = keep(tape, unit, 0);
    if (isReading) read += String.fromCharCode(kept ^ SMALL_LETTERS);
  }
  texts.push(isReading ? read : text);
  return isReading ? read : text;
}

/** What the loop in `keepText` would write, many times faster. @kernel */
function writeAscii(tape: Tape, bytes: Uint8Array): void {
  for (let i = 0; i < bytes.length; i++)
    keep(tape, bytes[i] ^ SMALL_LETTERS, 0);
}

/** Writes the sort of an integer and its value, as `keepValue` would, in one call. @kernel */
export function writeInteger(tape: Tape, value: number): void {
  keep(tape, Sort.Number, Sort.Number);
  if (!differs(tape, value !== 0)) return;
  differs(tape, false);
  keep(tape, value, 0);
}

/** `usual` is an object's number, or −1 for none. */
export function keepObject(
  tape: Tape,
  level: Level,
  object: LevelObject | undefined,
  usual = -1,
): LevelObject | undefined {
  const index = keep(tape, indexIn(level, object), usual);
  if (!tape.isReading) return object;
  return index < 0 ? undefined : level.object(index);
}

/** An object of another level counts as none. */
function indexIn(level: Level, object: LevelObject | undefined): number {
  return object?.level === level ? object.index : -1;
}
