/**
 * Where a search of a level has been. A node is walked again with more keys, and for
 * each way that the push walls can lie. There may be very many of those, so a large
 * level has only a few of them tried at each node.
 */
import type { Node } from "../../../src/level/nodes.js";
import type { Walls } from "./rehearsal.js";

/** With one set of keys, a level has about this many steps; or so many walks of each node, if that is more. */
const STEPS = 1 << 16;
const LEAST_WALKS = 3;

export class Trodden {
  private readonly nodeCount: number;
  private readonly mostWalks: number;
  /** The nodes that have been walked: by how the walls lay, and then by the keys that were held. */
  private readonly walked = new Map<string, Map<number, Set<Node>>>();
  /** How often each node has been, by the keys. */
  private readonly walks = new Map<number, Uint16Array>();
  private readonly names = new WeakMap<Walls, string>();

  constructor(nodeCount: number) {
    this.nodeCount = nodeCount;
    this.mostWalks = Math.max(STEPS / nodeCount, LEAST_WALKS);
  }

  /** Whether nobody has been in a node with all of some keys. */
  isNew(keys: number, node: Node): boolean {
    for (const [held, walks] of this.walks) {
      if (walks[node] > 0 && !(keys & ~held)) return false;
    }
    return true;
  }

  /** For a player who has some keys and has moved some walls: a function that notes a node, and is false if it is not worth walking. */
  by(keys: number, walls: Walls): (node: Node) => boolean {
    const name = ensure(this.names, walls, () =>
      [...walls].sort(([a], [b]) => a - b).join(" "),
    );
    const byKeys = ensure(this.walked, name, () => new Map());
    const own = ensure(byKeys, keys, () => new Set<Node>());
    const walks = ensure(
      this.walks,
      keys,
      () => new Uint16Array(this.nodeCount),
    );
    const noWorse = [...byKeys].filter(([held]) => !(keys & ~held));
    return (node) => {
      if (walks[node] >= this.mostWalks) return false;
      if (noWorse.some(([, nodes]) => nodes.has(node))) return false;
      own.add(node);
      walks[node]++;
      return true;
    };
  }
}

function ensure<Key, Value>(
  map: {
    get(key: Key): Value | undefined;
    set(key: Key, value: Value): unknown;
  },
  key: Key,
  make: () => Value,
): Value {
  if (map.get(key) === undefined) map.set(key, make());
  return map.get(key)!;
}
