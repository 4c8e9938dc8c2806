/** Where an exported game keeps its saves, among all that share the browser's storage. */

/** Before there were ids, a shelf was the page's path and its title, as JSON. */
const OLD_KEY = /^pococaster\/(\["(?:[^"\\]|\\.)*","(?:[^"\\]|\\.)*"\])\//;

/**
 * The game's shelf. If that is empty, it is first given a copy of what the game
 * saved before it had an id.
 */
export function openShelf(id: string, savedAs: string[]): string {
  const shelf = JSON.stringify(id);
  let old: string | undefined;
  try {
    if (keysOn(shelf).length > 0) return shelf;
    old = findOldShelf(savedAs);
    if (old !== undefined) copyShelf(old, shelf);
    return shelf;
  } catch {
    // With no room for a copy, the game goes on with its saves where they are.
    return old ?? shelf;
  }
}

const prefixOf = (shelf: string) => `pococaster/${shelf}/`;

function keysOn(shelf: string): string[] {
  const prefix = prefixOf(shelf);
  return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

/** The one at this address; or else the last, since a host such as itch.io numbers each upload's path. */
function findOldShelf(names: string[]): string | undefined {
  // As `document.title` gives them.
  const titles = names.map((name) =>
    name.replace(/[\t\n\f\r ]+/g, " ").replace(/^ | $/g, ""),
  );
  const here = location.pathname.replace(/\/index\.html$/, "/");
  const shelves = Object.keys(localStorage)
    .flatMap((key) => OLD_KEY.exec(key)?.[1] ?? [])
    .filter((shelf) => titles.includes(JSON.parse(shelf)[1]))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return shelves.find((it) => JSON.parse(it)[0] === here) ?? shelves.at(-1);
}

/** Copies all of it, or none. */
function copyShelf(from: string, to: string): void {
  try {
    for (const key of keysOn(from)) {
      const name = key.slice(prefixOf(from).length);
      localStorage.setItem(prefixOf(to) + name, localStorage[key]);
    }
  } catch (error) {
    for (const key of keysOn(to)) localStorage.removeItem(key);
    throw error;
  }
}
