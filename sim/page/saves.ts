/** Saved values in the browser's storage, as the records that a board keeps. */
import { type Machine, decodeRecord, encodeRecord } from "../../src/index.js";

export type Saves = Pick<Machine, "load" | "save">;

/** `report` hears of a record that is damaged or cannot be kept. The game goes on. */
export function storedSaves(
  project: string,
  report: (message: string) => void,
): Saves {
  const keyOf = (name: string) => `pococaster/${project}/${name}`;
  return {
    load(name) {
      try {
        const text = localStorage.getItem(keyOf(name));
        if (text === null) return undefined;
        const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
        return decodeRecord(bytes.buffer);
      } catch (error) {
        report(`"${name}" was not loaded: ${(error as Error).message}`);
        return undefined;
      }
    },
    save(name, values) {
      const bytes = new Uint8Array(encodeRecord(values));
      try {
        localStorage.setItem(keyOf(name), btoa(String.fromCharCode(...bytes)));
      } catch (error) {
        report(`"${name}" was not saved: ${(error as Error).message}`);
      }
    },
  };
}
