/** Where a game keeps its saves, among all that share the browser's storage. */

/**
 * The shelf of the game with an id. If that is empty, it is first given a copy of
 * the one that `findOld` names, on which the game saved before.
 */
export function openShelf(
  id: string,
  findOld: () => string | undefined,
): string {
  const shelf = JSON.stringify(id);
  let old: string | undefined;
  try {
    if (keysOn(shelf).length > 0) return shelf;
    old = findOld();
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
