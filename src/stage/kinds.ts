/** A game's kinds, by name and by type. It uses no `Map`, which on XS makes a double of each key. */
import { nameId } from "../numbers/hash.js";
import type { Pack } from "../pack/pack.js";
import type { Particles } from "../particles/particles.js";
import type { Rules, StageKind } from "./rules.js";

export class Kinds {
  private readonly types: Int32Array;
  /** As the game wrote them, in the order of `types`. */
  private readonly written: StageKind[];
  /** By default, the picture of each one's name. */
  private readonly textures: Int32Array;
  private readonly names: string[];
  /** What `named` gives. One object serves all, and saves four XS slots a kind. */
  private readonly whole = { texture: 0, type: 0 };

  constructor(pack: Pack, kinds: Readonly<Record<string, StageKind>>) {
    const names = (this.names = Object.keys(kinds));
    this.types = Int32Array.from(names, (name) => nameId(name));
    this.written = Object.values(kinds);
    this.textures = Int32Array.from(
      names,
      (name) => kinds[name].texture ?? pack.findTexture(name),
    );
  }

  ofType(type: number): StageKind | undefined {
    const at = findType(this.types, type | 0);
    return at < 0 ? undefined : this.written[at];
  }

  /** For spawning: a kind with its `type` and `texture`. It holds until the next call. */
  named(name: string): StageKind {
    const { names, whole } = this;
    let at = names.length - 1;
    while (at >= 0 && names[at] !== name) at--;
    if (at < 0) throw new RangeError(`the stage's kinds have no "${name}"`);
    whole.texture = this.textures[at];
    whole.type = this.types[at];
    return Object.setPrototypeOf(whole, this.written[at]);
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

/** Gives the number of each kind of particle, by name. One with no colour has by default the picture of its name. */
export function defineParticles(
  particles: Particles,
  pack: Pack,
  kinds: Rules["particles"] = {},
): Record<string, number | undefined> {
  const numbers = Object.create(null);
  for (const [name, kind] of Object.entries(kinds)) {
    const texture =
      kind.texture ?? (kind.colour === undefined ? pack.findTexture(name) : 0);
    numbers[name] = particles.define({ ...kind, texture });
  }
  return numbers;
}
