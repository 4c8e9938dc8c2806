import type { Machine } from "../../src/app/app.js";
import { decodeRecord, encodeRecord } from "../../src/app/record.js";
import { nameId } from "../../src/numbers/hash.js";

/** The SDK's `Preference`. */
export interface Preferences {
  get(domain: string, key: string): unknown;
  set(domain: string, key: string, value: ArrayBuffer): void;
}

export type Storage = Pick<Machine, "load" | "save">;

const DOMAIN = "pococaster";

/** Saved values. A record that is damaged, or cannot be written, is reported and stops nothing. */
export function openStorage(
  preferences: Preferences | undefined,
  report: (message: string) => void,
): Storage {
  return {
    load(name) {
      try {
        const stored = preferences?.get(DOMAIN, keyOf(name));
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
      try {
        preferences?.set(DOMAIN, keyOf(name), record);
      } catch (error) {
        report(`"${name}" cannot be saved: ${(error as Error).message}`);
      }
    },
  };
}

/** An ESP32's keys have at most 15 characters, whatever the name. */
function keyOf(name: string): string {
  return String(nameId(name));
}
