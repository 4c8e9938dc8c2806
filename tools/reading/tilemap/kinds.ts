/** What a cell or a thing can be, in the words of every level format. */
import { Role, TileKind } from "../../../src/level/plan.js";

/** Each kind, and the other words for it. Plurals count too. */
const KIND_WORDS = {
  wall: "",
  door: "",
  grate: "window",
  pushWall: "secret secretwall",
  weakWall: "weak breakable breakablewall",
  floor: "ground",
  ceiling: "ceil roof",
  sky: "",
  prop: "thing object sprite item pickup enemy enemies monster entity entities decoration decor",
  obstacle: "",
  key: "",
  exit: "",
  light: "lightsource",
  start: "player spawn playerstart playerspawn spawnpoint startpoint",
  ignore: "",
};

export type Kind = keyof typeof KIND_WORDS;
export const KINDS = Object.keys(KIND_WORDS) as Kind[];

export const SOLID_KINDS = new Map<string, TileKind>([
  ["wall", TileKind.Wall],
  ["door", TileKind.Door],
  ["grate", TileKind.Grate],
  ["pushWall", TileKind.PushWall],
  ["weakWall", TileKind.WeakWall],
]);

/** Whether a kind of cell is filled by a wall, as a door's and a grate's are not. */
export function isWall(kind: TileKind): boolean {
  return (
    kind === TileKind.Wall ||
    kind === TileKind.PushWall ||
    kind === TileKind.WeakWall
  );
}

export const ROLES = {
  prop: Role.Prop,
  obstacle: Role.Obstacle,
  key: Role.Key,
  exit: Role.Exit,
};

/** The kinds that are things. */
export const THING_ROLES = new Map<string, Role>(
  Object.entries({ ...ROLES, light: Role.Prop }),
);

/** The built-in pictures `wall1` and up. */
export const BUILTIN_WALLS = 9;

/** In the order of `Side`. */
export const SIDE_NAMES = ["east", "south", "west", "north"] as const;

/** In one level. */
export const MAX_THINGS = 16_384;
/** In tiles. */
export const MAX_THING_SIZE = 8;
/** The reach of a light that does not give one. */
export const USUAL_LIGHT = 5;

/** The built-in for a thing that has no picture. */
export function standInFor(role: Role): string {
  return role === Role.Key ? "key" : role === Role.Exit ? "exit" : "barrel";
}

/** Only this much of a name counts, since a template's is looked at for each of its objects. */
const MAX_WORD = 256;

/** Letter case, spaces, punctuation and the spelling of colour do not count in a name. */
export function plain(name: string): string {
  return name
    .slice(0, MAX_WORD)
    .toLowerCase()
    .replace(/[\s_.-]/g, "")
    .replace("color", "colour");
}

/** Finds a name by the `plain` form of itself, or of any of its other words. */
export function wordTable<T extends string>(others: Record<T, string>) {
  const table = new Map<string, T>();
  for (const name of Object.keys(others) as T[]) {
    for (const word of [name, ...others[name].split(" ")]) {
      if (word) table.set(plain(word), name);
    }
  }
  return table;
}

const KIND_OF_WORD = wordTable(KIND_WORDS);

export function kindNamed(name: string): Kind | undefined {
  const word = plain(name);
  return KIND_OF_WORD.get(word) ?? KIND_OF_WORD.get(word.replace(/s$/, ""));
}
