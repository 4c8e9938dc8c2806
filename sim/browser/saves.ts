/** Saved values in the browser's storage, as the records that a board keeps. */
import {
  type Machine,
  type Saved,
  decodeRecord,
  encodeRecord,
  saveName,
} from "../../src/index.js";
import { showNotice } from "./notices.js";

export type Saves = Pick<Machine, "load" | "save">;

/** A game's records as they are stored: base64, by key. */
export type Records = Record<string, string | undefined>;

const keyOf = (game: string, name: string) =>
  `pococaster/${game}/${saveName(name)}`;

function encode(values: ArrayLike<number | string>): string {
  const bytes = new Uint8Array(encodeRecord(values));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Throws an Error that names the cause. */
function decode<Values extends Saved>(text: string): Values {
  const isBase64 = text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text);
  const bytes = Uint8Array.from(isBase64 ? atob(text) : "", (byte) =>
    byte.charCodeAt(0),
  );
  return decodeRecord(bytes.buffer);
}

/**
 * Each of a game's keys in the storage, with the key that it counts as. A stored
 * name may have capitals; those come first, so that one without them has the last word.
 */
function storedKeys(game: string): [stored: string, key: string][] {
  const prefix = keyOf(game, "");
  return Object.keys(localStorage)
    .filter((stored) => stored.startsWith(prefix))
    .map((it): [string, string] => [it, keyOf(game, it.slice(prefix.length))])
    .sort((a, b) => +(a[0] === a[1]) - +(b[0] === b[1]));
}

/** What is stored for a game now; nothing, if the browser keeps its storage from the page. */
export function readRecords(game: string): Records {
  try {
    return Object.fromEntries(
      storedKeys(game).map(([stored, key]) => [key, localStorage[stored]]),
    );
  } catch {
    return {};
  }
}

/** Saves that start as a copy of some records, and are never stored. */
export function scratchSaves(game: string, records: Records): Saves {
  const copy = { ...records };
  return {
    load(name) {
      try {
        return decode(copy[keyOf(game, name)] ?? "");
      } catch {
        return undefined;
      }
    },
    save(name, values) {
      copy[keyOf(game, name)] = encode(values);
      return true;
    },
  };
}

/**
 * A record that is damaged or cannot be kept gets a notice, and the game goes on.
 * `seen` is kept as this tab last read or wrote each record. If the storage holds
 * something else, another tab has saved since, and that is not written over.
 */
export function storedSaves(game: string, seen: Records): Saves {
  let isBehind = false;
  return {
    load(name) {
      const key = keyOf(game, name);
      const text = (seen[key] = readRecords(game)[key]);
      try {
        return text === undefined ? undefined : decode(text);
      } catch (error) {
        const { message } = error as Error;
        const notice = `The save "${name}" was not loaded: ${message}.`;
        showNotice(key, `${notice} The game goes on without it.`);
        if (message.includes("damaged")) setAside(game, key);
        return undefined;
      }
    },
    save(name, values) {
      const [key, text] = [keyOf(game, name), encode(values)];
      const stored = readRecords(game)[key];
      isBehind ||= ![undefined, seen[key], text].includes(stored);
      if (isBehind) {
        const advice = "Reload the page to go on from there.";
        const cause = "another tab has saved this game since it started here";
        showNotice("tabs", `Nothing was saved: ${cause}. ${advice}`);
        return false;
      }
      try {
        localStorage.setItem(key, text);
        seen[key] = text;
        showNotice(key);
        return true;
      } catch {
        const cause = "the browser's storage is full or switched off";
        showNotice(key, `"${name}" was not saved: ${cause}.`);
        return false;
      }
    },
  };
}

/** Moves a damaged record out of the game's sight, so that it is reported only once. */
function setAside(game: string, damaged: string): void {
  try {
    for (const [stored, key] of storedKeys(game)) {
      if (key !== damaged) continue;
      localStorage.setItem(`damaged ${stored}`, localStorage[stored]);
      localStorage.removeItem(stored);
    }
  } catch {
    // There is no room for it elsewhere, so it stays.
  }
}
