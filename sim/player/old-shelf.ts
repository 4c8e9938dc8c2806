/** Finds what an exported game saved before it had an id. */

/** Before there were ids, a shelf was the page's path and its title, as JSON. */
const OLD_KEY = /^pococaster\/(\["(?:[^"\\]|\\.)*","(?:[^"\\]|\\.)*"\])\//;

/** The one at this address; or else the last, since a host such as itch.io numbers each upload's path. */
export function findOldShelf(names: string[]): string | undefined {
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
