/** A game's kinds, by name and by type. */
import { nameId } from "../numbers/hash.js";
import type { Pack } from "../pack/pack.js";
import type { StageKind } from "./rules.js";

export class Kinds {
  /** As the game wrote them, to lay over what a level places. */
  readonly byType = new Map<number, StageKind>();
  /** For spawning: each with its `type`, and by default the picture of its name. */
  private readonly byName = new Map<string, StageKind>();

  constructor(pack: Pack, kinds: Readonly<Record<string, StageKind>>) {
    for (const name of Object.keys(kinds)) {
      const type = nameId(name);
      const whole = { texture: pack.findTexture(name), ...kinds[name], type };
      this.byType.set(type, kinds[name]);
      this.byName.set(name, whole);
    }
  }

  named(name: string): StageKind {
    const kind = this.byName.get(name);
    if (kind) return kind;
    throw new RangeError(`the stage's kinds have no "${name}"`);
  }
}

export function isActor(kind: StageKind): boolean {
  return kind.think !== undefined || kind.health !== undefined;
}
