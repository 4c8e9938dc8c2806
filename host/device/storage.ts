/** Saved values in the SDK's preferences, which outlive the firmware that wrote them. */
import type { Machine } from "../../src/app/app.js";
import {
  decodeRecord,
  encodeRecord,
  isSameRecord,
  saveName,
} from "../../src/saves/record.js";
import { nameId } from "../../src/numbers/hash.js";

/** The SDK's `Preference`. An ESP32's domains and keys have at most 15 characters. */
export interface Preferences {
  get(domain: string, key: string): unknown;
  set(domain: string, key: string, value: ArrayBuffer): void;
  delete(domain: string, key: string): void;
}

export type Storage = Pick<Machine, "load" | "save">;

/**
 * Release 0.1.0 kept every game's records here, with nothing to say whose they
 * were. So each game reads them until it has its own, and none changes them.
 */
const SHARED_DOMAIN = "pococaster";

/**
 * The records of one owner: a project, or the board itself. A record that is
 * damaged, or cannot be written, is reported and stops nothing.
 *
 * The SDK erases a key before it writes it, which would lose the last save to a
 * full flash or a power cut. So a name has two keys that take turns, and the old
 * one is deleted only when the new one is written. Flash is slow to write and wears
 * out, so a record that has not changed is not written again.
 *
 * `owners` after the first are its former names. A record is read from one of
 * those until it is saved again, and then moves.
 */
export function openStorage(
  preferences: Preferences,
  owners: readonly string[],
  report: (message: string) => void,
): Storage {
  const domains = [...new Set(owners.map((owner) => `poco${nameId(owner)}`))];
  const [domain] = domains;
  return {
    load(name) {
      const [first, second] = keysOf(name);
      try {
        let stored: unknown;
        for (const each of domains) {
          stored ??=
            preferences.get(each, first) ?? preferences.get(each, second);
        }
        stored ??= preferences.get(SHARED_DOMAIN, String(nameId(name)));
        if (stored === undefined) return undefined;
        if (stored instanceof ArrayBuffer) return decodeRecord(stored);
        throw new Error("the record is damaged");
      } catch (error) {
        report(`saved "${name}" is ignored: ${(error as Error).message}`);
        return undefined;
      }
    },
    save(name, values) {
      const record = encodeRecord(values);
      const [first, second] = keysOf(name);
      try {
        const inFirst = preferences.get(domain, first);
        const stored = inFirst ?? preferences.get(domain, second);
        const isNew = !isSameRecord(stored, record);
        const isInFirst = isNew === (inFirst === undefined);
        if (isNew) preferences.set(domain, isInFirst ? first : second, record);
        preferences.delete(domain, isInFirst ? second : first);
        for (const former of domains.slice(1)) {
          for (const key of [second, first]) {
            if (preferences.get(former, key)) preferences.delete(former, key);
          }
        }
        return true;
      } catch (error) {
        report(`"${name}" cannot be saved: ${(error as Error).message}`);
        return false;
      }
    },
  };
}

function keysOf(name: string): string[] {
  const id = nameId(saveName(name));
  return [`a${id}`, `b${id}`];
}
