/**
 * Reads the variables in which a game keeps state of its own, so that the page can name
 * those that a reload has set back. Each of the game's functions that makes closures
 * calls `$scope`: tools/building/project/watched.ts writes the calls.
 */
import * as engine from "../../src/index.js";

/** By path, such as `hero.gold`. Two variables of one name differ by blanks after it. */
export type Values = Record<string, string>;

type Scope = () => object;

const MOST_DEPTH = 3;
const MOST_FIELDS = 256;

/** What the engine's other objects hold is in the stage's snapshot, or is no part of the game. */
const READ_INTO = new Set<unknown>([Object, engine.Random, engine.Records]);
const ENGINES = new Set<unknown>(Object.values(engine));

let scopes: Scope[] | undefined;
const $scope = (scope: Scope) => void scopes?.push(scope);
Object.assign(globalThis, { $scope });

/** Starts a game, and gives a function that reads its variables at any later time. `host` is what is not the game's own. */
export function withVariables<App extends object>(
  start: () => App,
  host: object[],
): [App, () => Values] {
  const own: Scope[] = (scopes = []);
  try {
    const app = start();
    return [app, () => read([...own, () => ({ ...app })], host)];
  } finally {
    scopes = undefined;
  }
}

function read(scopes: Scope[], host: object[]): Values {
  const values: Values = {};
  const seen = new Set<unknown>(host);

  function note(path: string, value: unknown, depth: number): void {
    if (typeof value === "function" || seen.has(value)) return;
    if (typeof value !== "object" || value === null) {
      while (Object.hasOwn(values, path)) path += " ";
      values[path] = String(value);
      return;
    }
    seen.add(value);
    const maker = value.constructor;
    if (depth === MOST_DEPTH || (ENGINES.has(maker) && !READ_INTO.has(maker)))
      return;
    if (Symbol.iterator in value)
      return note(path, digestOf(value as Iterable<unknown>), depth);
    for (const name of Object.keys(value).slice(0, MOST_FIELDS)) {
      note(
        `${path}.${name}`,
        Object.getOwnPropertyDescriptor(value, name)!.value,
        depth + 1,
      );
    }
  }

  for (const scope of scopes) {
    for (const [name, value] of Object.entries(variablesOf(scope))) {
      note(name, value, 0);
    }
  }
  return values;
}

/** A function that returned early has variables that cannot be read, and no state in them. */
function variablesOf(scope: Scope): ReturnType<Scope> {
  try {
    return scope();
  } catch {
    return {};
  }
}

/** Of a list's plain values, and those of its items. Whatever else can be iterated might be used up by it. */
function digestOf(list: Iterable<unknown>): number {
  const kinds = [Array, Set, Map];
  if (!ArrayBuffer.isView(list) && !kinds.some((it) => list instanceof it))
    return 0;
  let hash = engine.HASH_SEED;
  for (const item of list) {
    const isPlain = Array.isArray(item) || item?.constructor === Object;
    for (const value of isPlain ? Object.values(item!) : [item]) {
      if (typeof value === "number") hash = engine.mix(hash, value);
      else if (Object(value) !== value)
        hash = engine.mix(hash, engine.nameId(String(value)));
    }
  }
  return hash;
}
