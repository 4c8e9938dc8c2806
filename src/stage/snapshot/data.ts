/** Keeps the `data` of actors and things: by name, each field that is not as its kind has it. */
import type { Stage } from "../stage.js";
import { type Tape, differs, keep, keepNear } from "./tape.js";
import { Sort, keepText, keepValue, sortOf } from "./values.js";

type Fields = Record<string, unknown>;

export function keepData(tape: Tape, stage: Stage): void {
  if (tape.isReading) readData(tape, stage);
  else writeData(tape, stage);
}

/** Each field has its owner, which is an actor's slot or the negative of a thing's number. */
function writeData(tape: Tape, stage: Stage): void {
  const { actors, things, kinds } = stage;
  let last = 0;
  const write = (owner: number, type: number, data: Fields) => {
    const first = kinds.ofType(type)?.data as Fields | undefined;
    const names = Object.keys(data);
    for (let i = 0; i < names.length; i++) {
      const name = names[i];
      const value = data[name];
      if (value === first?.[name]) continue;
      const sort = sortOf(value, stage);
      if (sort >= Sort.List) {
        throw new TypeError(
          `data.${name} cannot be kept: it must be a number, a boolean, text, an actor or a level's object`,
        );
      }
      differs(tape, true);
      last = keepNear(tape, owner, last);
      keepText(tape, name);
      keepValue(tape, stage, keep(tape, sort, Sort.Number), value);
    }
  };
  for (let i = 0; actors.crowd.data && i < actors.count; i++) {
    const { slot, type, data } = actors.list[i];
    if (data) write(slot, type, data as Fields);
  }
  for (let id = 0; (id = things.copies?.thingAfter(id) ?? 0) !== 0;)
    write(0 - id, things.read(id).type, stage.dataOf(id)!);
  differs(tape, false);
}

function readData(tape: Tape, stage: Stage): void {
  const { actors, kinds } = stage;
  const { crowd } = actors;
  for (let i = 0; i < actors.count; i++) {
    const actor = actors.list[i];
    crowd.giveData(actor, kinds.ofType(actor.type)?.data);
  }
  for (let owner = 0; differs(tape, false);) {
    owner = keepNear(tape, 0, owner);
    const name = keepText(tape, "");
    const value = keepValue(tape, stage, keep(tape, 0, Sort.Number), undefined);
    if (owner > 0) {
      // An actor whose type the game has changed may have fields that its kind has not.
      const all = (crowd.data ??= []) as (Fields | undefined)[];
      const data = all[owner - 1];
      if (data && name in data) data[name] = value;
      else all[owner - 1] = { ...data, [name]: value };
    } else {
      const data = stage.dataOf<Fields>(0 - owner);
      if (data && name in data) data[name] = value;
    }
  }
}
