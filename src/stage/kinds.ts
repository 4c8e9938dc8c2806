/** A game's kinds, by name and by type. It uses no `Map`, which on XS makes a double of each key. */
import { nameId } from "../numbers/hash.js";
import type { Pack } from "../pack/pack.js";
import type { StageKind } from "./rules.js";

export class Kinds {
  private readonly types: Int32Array;
  /** As the game wrote them, in the order of `types`. */
  private readonly written: StageKind[];
  /** For spawning: each with its `type`, and by default the picture of its name. */
  private readonly byName: Record<string, StageKind> = Object.create(null);

  constructor(pack: Pack, kinds: Readonly<Record<string, StageKind>>) {
    const names = Object.keys(kinds);
    this.types = Int32Array.from(names, (name) => nameId(name));
    this.written = Object.values(kinds);
    for (const name of names) {
      const kind = kinds[name];
      const texture = kind.texture ?? pack.findTexture(name);
      // It inherits the rest: a copy would take an XS slot for each field.
      const whole = { __proto__: kind, texture, type: nameId(name) };
      this.byName[name] = whole;
    }
  }

  ofType(type: number): StageKind | undefined {
    const at = findType(this.types, type | 0);
    return at < 0 ? undefined : this.written[at];
  }

  named(name: string): StageKind {
    const kind = this.byName[name];
    if (kind) return kind;
    throw new RangeError(`the stage's kinds have no "${name}"`);
  }
}

/** @kernel */
export function findType(types: Int32Array, type: number): number {
  for (let i = 0; i < types.length; i++) if (types[i] === type) return i;
  return -1;
}

export function isActor(kind: StageKind): boolean {
  return kind.think !== undefined || kind.health !== undefined;
}
