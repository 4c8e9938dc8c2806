/** A game's kinds, by name and by type. It uses no `Map`, which on XS makes a double of each key. */
import { styleOf } from "../actors/pool.js";
import { ThingField } from "../level/layout.js";
import { type Level, sizeOfThing } from "../level/level.js";
import { thingOpacity } from "../level/placings.js";
import { BODY_HEIGHT, FULL_LIGHT, type Thing } from "../level/plan.js";
import { extentOf, liftOf, shareOf, wholeTexture } from "../level/units.js";
import { MAX_LIGHT_RADIUS } from "../light/sources.js";
import { ONE } from "../numbers/fixed.js";
import { nameId } from "../numbers/hash.js";
import { min } from "../numbers/integer.js";
import { Records } from "../numbers/records.js";
import type { Pack } from "../pack/pack.js";
import type { Surface } from "../paint/surface.js";
import type { Particles } from "../particles/particles.js";
import { Copies } from "../things/copies.js";
import type { ThingRecord } from "../things/table.js";
import { withOpacity } from "../view/glass.js";
import type { Rules, StageKind } from "./rules.js";

const NOT_GIVEN = 1 << 31;

/** What a kind puts in place of the fields that a level gives a thing. */
class Overrides {
  isActor = false;
  /** Whether the player can take it or use it. */
  isHandled = false;
  texture = NOT_GIVEN;
  frames = NOT_GIVEN;
  size = NOT_GIVEN;
  lift = NOT_GIVEN;
  value = NOT_GIVEN;
  role = NOT_GIVEN;
  light = NOT_GIVEN;
  brightness = NOT_GIVEN;
  opacity = NOT_GIVEN;
  /** What is usual for an actor of the kind, which a snapshot need not keep. */
  style = 1;
  radius = ONE >> 2;
  height = BODY_HEIGHT;
  health = 1;
}

export class Kinds {
  readonly types: Int32Array;
  /** First those of a thing with no kind, and then each kind's, in the order of `types`. */
  readonly overrides: Records<Overrides>;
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
    this.written = names.map((name) => checked(name, kinds[name]));
    this.textures = Int32Array.from(names, (name) =>
      wholeTexture(kinds[name].texture ?? pack.findTexture(name)),
    );
    this.overrides = new Records(Overrides, names.length + 1);
    this.written.forEach((kind, i) =>
      this.overrides.set(i + 1, overridesOf(kind)),
    );
  }

  ofType(type: number): StageKind | undefined {
    const at = findType(this.types, type);
    return at < 0 ? undefined : this.written[at];
  }

  /** Something to hold the copies of the kinds' `data`, if any has that. */
  makeCopies(): Copies | undefined {
    const types = Array.from(this.types).filter((_, i) => this.written[i].data);
    const firsts = types.map((type) => this.ofType(type)!.data as object);
    return types.length > 0 ? new Copies(types, firsts) : undefined;
  }

  /** The type of a kind that has a `think`. */
  typeThinking(think: StageKind["think"]): number {
    const at = this.written.findIndex((kind) => kind.think === think);
    if (at >= 0) return this.types[at];
    throw new RangeError(
      `an actor's think, ${think?.name || "a function"}, cannot be kept: make it the think of one of the stage's kinds`,
    );
  }

  overridesOf(type: number): Overrides {
    return this.overrides.at(findType(this.types, type) + 1);
  }

  /** Fills a record with one of a level's things, as its kind has it. Returns the radius of its light. @kernel */
  describe(level: Level, index: number, one: ThingRecord): number {
    const { things } = level;
    const at = index * ThingField.Words;
    const kind = this.overridesOf(things[at + ThingField.Type]);
    one.x = things[at + ThingField.X];
    one.y = things[at + ThingField.Y];
    one.type = things[at + ThingField.Type];
    one.texture = given(kind.texture, things[at + ThingField.Texture]);
    const opacity = given(kind.opacity, thingOpacity(level, index));
    if (opacity !== ONE) one.texture = withOpacity(one.texture, opacity);
    one.frames = given(kind.frames, 1);
    one.size = given(kind.size, sizeOfThing(things[at + ThingField.Size]));
    one.lift = given(kind.lift, things[at + ThingField.Lift]);
    one.value = given(kind.value, things[at + ThingField.Value]);
    one.role = given(kind.role, things[at + ThingField.Role]);
    one.source = index;
    one.light = -1;
    return given(kind.light, things[at + ThingField.Light]);
  }

  /** The next of a level's things that is an actor, or the next that is not; or else `level.thingCount`. @kernel */
  nextPlaced(level: Level, after: number, isActor: boolean): number {
    for (let index = after + 1; index < level.thingCount; index++) {
      const type = level.things[index * ThingField.Words + ThingField.Type];
      if (this.overridesOf(type).isActor === isActor) return index;
    }
    return level.thingCount;
  }

  /** Writes its kind's fields over a thing's own. A kind may inherit them, and so leave them in flash. */
  over(thing: Thing): StageKind {
    const kind = this.ofType(thing.type) as Record<string, unknown> | undefined;
    const fields = thing as unknown as Record<string, unknown>;
    for (const name in kind) fields[name] = kind[name];
    return thing;
  }

  /** For spawning: a kind with its `type` and `texture`. It holds until the next call. */
  named(name: string, screen: Surface): StageKind {
    const { names, whole } = this;
    let at = names.length - 1;
    while (at >= 0 && names[at] !== name) at--;
    if (at < 0) throw new RangeError(`the stage's kinds have no "${name}"`);
    whole.texture = this.textures[at];
    if (whole.texture === 0 && this.written[at].texture === undefined) {
      screen.noteNoPicture?.(name);
    }
    whole.type = this.types[at];
    return Object.setPrototypeOf(whole, this.written[at]);
  }
}

export function given(value: number, otherwise: number): number {
  return value === NOT_GIVEN ? otherwise : value;
}

function checked(name: string, kind: StageKind): StageKind {
  for (const [field, value] of Object.entries(kind.data ?? {})) {
    if (Object(value) !== value) continue;
    throw new TypeError(
      `${name}'s data.${field} must start as a number, a boolean, text or undefined`,
    );
  }
  return kind.constructor === Object ? kind : opened(kind);
}

/** An instance of a class, with its methods and getters as fields that can be listed and passed on. */
function opened(instance: object): StageKind {
  const kind = Object.create(instance);
  let from = instance;
  while ((from = Object.getPrototypeOf(from)) && from !== Object.prototype) {
    for (const name of Object.getOwnPropertyNames(from)) {
      if (name === "constructor" || Object.hasOwn(kind, name)) continue;
      const read = () => Reflect.get(instance, name);
      const field = Object.getOwnPropertyDescriptor(from, name)?.get
        ? { get: read }
        : { value: read()?.bind?.(instance) ?? read() };
      Object.defineProperty(kind, name, { ...field, enumerable: true });
    }
  }
  return kind;
}

function overridesOf(kind: StageKind): Overrides {
  const fields = new Overrides();
  const { texture, frames, size, lift, value, role, light, brightness } = kind;
  fields.isActor = isActor(kind);
  fields.isHandled = !!(kind.take ?? kind.use);
  if (fields.isActor) {
    const { radius, height, health } = kind;
    const style = styleOf(kind);
    const usual = { texture, size, lift, style, radius, height, health };
    for (const [name, value] of Object.entries(usual))
      if (value !== undefined) Object.assign(fields, { [name]: value });
    return fields;
  }
  fields.texture = texture ?? NOT_GIVEN;
  fields.frames = frames ?? NOT_GIVEN;
  fields.value = value ?? NOT_GIVEN;
  fields.role = role ?? NOT_GIVEN;
  if (kind.opacity !== undefined)
    fields.opacity = shareOf("an opacity", kind.opacity);
  if (size !== undefined) fields.size = extentOf("a thing's size", size);
  if (lift !== undefined) fields.lift = liftOf("a thing's lift", lift);
  if (light !== undefined) fields.light = min(light, MAX_LIGHT_RADIUS);
  if (brightness !== undefined) fields.brightness = min(brightness, FULL_LIGHT);
  return fields;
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
