/**
 * Compares a stage with its restored copy, field by field, so that a field which
 * nobody has thought to keep fails a test. If this names one of yours, either add
 * its line in src/stage/snapshot/, or list it here.
 */

/** By class: fields that are working space, a cache, a count of changes, or room for more. */
// prettier-ignore
const NOT_KEPT = {
  Stage: ["tween", "loads", "keeper", "firstSettings", "rules", "kinds", "screen"],
  World: ["loads", "changes", "gateChanges", "changed", "memory", "isAlsoOccupied"],
  Player: ["stepX", "stepY", "checked"],
  Things: ["changes", "clears", "one", "offered", "buckets"],
  Actors: ["clears", "removals", "shot"],
  Crowd: ["actors", "loads", "barriers", "chase", "errands", "spareSearch", "sides", "met", "door", "isNewTouch"],
  Projectiles: ["clears", "removals", "met"],
  Particles: ["layers"],
  Particle: ["next"],
  Lights: ["loads"],
  Source: ["shownX", "shownY", "shownZ", "shownRadius"],
  Records: ["accessors"],
  Automap: ["loads", "changes", "outlook", "viewport"],
};

const first = (list, count) => Array.from(list).slice(0, count);

/** A record of a `Records`, as an object of its class. */
function recordAt(records, index) {
  const [record, handle] = [new records.kind(), records.at(index)];
  for (const name of Object.keys(record)) record[name] = handle[name];
  return record;
}

const recordsOf = (records, count) =>
  Array.from({ length: count }, (_, i) => recordAt(records, i));

/** By class: what stands for some of its fields. Mostly that is the part of a table which is in use. */
const IN_USE = {
  World: ({ decals, decalCount }) => ({
    decals: first(decals, Math.min(decalCount, 32) * 6),
  }),
  Fixtures(fixtures) {
    const tables = Object.entries(fixtures)
      .filter(([, table]) => ArrayBuffer.isView(table))
      .map(([name, it]) => [
        name,
        first(it, fixtures.world.level.fixtureCount),
      ]);
    const moving = first(fixtures.moving, fixtures.movingCount);
    return { ...Object.fromEntries(tables), moving };
  },
  Things: ({ records, last, copies }) => ({
    copies: Array.from(
      { length: copies ? last + 1 : 0 },
      (_, id) => id && copies.of(-id),
    ),
    records: recordsOf(records, last + 1)
      .slice(1)
      .map((thing) => (thing.frames ? thing : thing.value)),
  }),
  Actors: ({ list, count }) => ({ list: first(list, count) }),
  Projectiles: ({ list, count }) => ({ list: first(list, count) }),
  Particles: ({ all, count }) => ({ all: recordsOf(all, count) }),
  Automap: ({ world, seen }) => ({
    seen: first(seen, (world.level.nodeCount + 7) >> 3),
  }),
  Lamps: ({ carriers, carried, count }) => ({
    carriers: first(carriers, count),
    carried: first(carried, count * 2),
  }),
  Lights: ({ sources: { list, end } }) => ({
    sources: recordsOf(list, end).map((source) => source.isUsed && source),
  }),
  /** Each of its tables has an item for each actor. */
  Crowd(crowd) {
    const slots = crowd.actors.filter(({ id }) => id).map(({ slot }) => slot);
    const tables = { data: slots.map((slot) => crowd.data?.[slot - 1]) };
    for (const [name, table] of Object.entries(crowd)) {
      if (table?.words) tables[name] = slots.map((at) => recordAt(table, at));
      if (Array.isArray(table)) tables[name] = slots.map((at) => table[at - 1]);
    }
    const buckets = first(crowd.buckets, 1024);
    return { ...tables, buckets };
  },
};

/** The pixels show whether a view is as it was. */
const SKIPPED = ["View", "Function"];

/** Gives `Class.field` for each field that differs. */
export function differences(stage, restored) {
  const found = new Set();
  const met = new Set();
  function compare(a, b, field) {
    if (Object.is(a, b) || met.has(a)) return;
    if (Object(a) !== a || Object(b) !== b) return found.add(field);
    const { name } = a.constructor ?? Object;
    if (SKIPPED.includes(name)) return;
    met.add(a);
    if (Array.isArray(a) || ArrayBuffer.isView(a)) {
      if (a.length !== b.length) found.add(field);
      return a.forEach((item, i) => compare(item, b[i], field));
    }
    [a, b] = [a, b].map((one) => ({ ...one, ...IN_USE[name]?.(one) }));
    for (const key of Object.keys({ ...a, ...b })) {
      if (!NOT_KEPT[name]?.includes(key))
        compare(a[key], b[key], `${name}.${key}`);
    }
  }
  compare(stage, restored, "the stage");
  return [...found];
}
