/**
 * Finds the frames of an exported sheet's tags. Aseprite numbers a tag as it stood in its own
 * sprite, though the sheet may skip empty frames, or hold several sprites, layers or tags one
 * after another. Only the frames' names tell, as in "guard (hat) #walk 3.aseprite".
 */
import { type SpriteSheet, tagOf } from "./sheet.js";

export interface WrittenTag {
  name: string;
  from: number;
  to: number;
  direction: string;
}

/** Frames that were exported together: where they start in the sheet, and each one's number in its sprite. */
interface Run {
  title: string;
  layer?: string;
  tag?: string;
  start: number;
  numbers: number[];
}

const MAX_NAME = 255;
const NAME = /^(.*?)(?: \((.*)\))?(?: #(.*?))??(?:\s(\d+))?\.[a-z]+$/i;

/** Undefined unless the frames are named as Aseprite names them by default. */
export function runsOf(names: readonly string[]): Run[] | undefined {
  const runs: Run[] = [];
  for (const [start, name] of names.entries()) {
    const match = name.length <= MAX_NAME && NAME.exec(name);
    if (!match) return undefined;
    const [, title, layer, tag, number = 0] = match;
    const run = runs.at(-1);
    if (run?.title !== title || run.layer !== layer || run.tag !== tag) {
      runs.push({ title, layer, tag, start, numbers: [+number] });
    } else if (+number > run.numbers.at(-1)!) run.numbers.push(+number);
    else return undefined;
  }
  // Names such as "walk_1.png" are each a run, and say nothing.
  return runs.length < names.length || names.length === 1 ? runs : undefined;
}

/** Undefined if there are several sprites, and no telling whose each tag is. */
export function tagsOfRuns(
  runs: readonly Run[],
  written: readonly WrittenTag[],
): SpriteSheet["tags"] | undefined {
  // An export may be told to count from 1, and then its last tag ends one short of its last number.
  if (runs.length === 1 && written.length > 0) {
    const { numbers } = runs[0];
    const end = Math.max(...written.map(({ to }) => to));
    const isFromOne = numbers.every((number, i) => number === i + 1);
    if (isFromOne && end === numbers.length - 1) {
      runs = [{ ...runs[0], numbers: [...numbers.keys()] }];
    }
  }
  const titles = [...new Set(runs.map(({ title }) => title))];
  // Frames may be named for their tags, and then only seem to be of several sprites.
  const isRun = ({ from, to }: WrittenTag) =>
    runs.some(
      ({ start, numbers }) =>
        from === start && to === start + numbers.length - 1,
    );
  const hasOwnRuns =
    written.length > 1 &&
    written.every(
      (tag, i) => isRun(tag) && tag.from > (written[i - 1]?.from ?? -1),
    );
  if (titles.length > 1 && hasOwnRuns) {
    return written.map((tag) => tagOf(tag, tag.direction));
  }
  const whole = runs.filter(({ tag }) => tag === undefined);
  const byTitle = whole.length > 0 ? sharedOut(written, titles, runs) : [];
  if (!byTitle) return undefined;
  const hasLayers = new Set(runs.map(({ layer }) => layer)).size > 1;

  return runs.flatMap(({ title, layer, tag, start, numbers }) => {
    const { direction } = written.find(({ name }) => name === tag) ?? {};
    const own =
      tag === undefined
        ? byTitle[titles.indexOf(title)]
        : [{ name: tag, from: 0, to: Infinity, direction }];
    const owner = [titles.length > 1 && title, hasLayers && layer];
    return own.flatMap(({ name, from, to, direction }) => {
      const first = numbers.findIndex((number) => number >= from);
      const last = numbers.findLastIndex((number) => number <= to);
      if (first < 0 || first > last) return [];
      const full = [...owner.filter(Boolean), name].join(":");
      return [name, full].map((name) =>
        tagOf({ name, from: start + first, to: start + last }, direction),
      );
    });
  });
}

/** Each sprite's tags. They are listed sprite by sprite, and each sprite's by their first frames. */
function sharedOut(
  written: readonly WrittenTag[],
  titles: readonly string[],
  runs: readonly Run[],
): (readonly WrittenTag[])[] | undefined {
  if (titles.length === 1 || written.length === 0) {
    return titles.map(() => written);
  }
  const longestFirst = titles.toSorted((a, b) => b.length - a.length);
  const owners = written.map(({ name }) =>
    longestFirst.find((title) => name.startsWith(title)),
  );
  if (owners.every(Boolean)) {
    return titles.map((title) => written.filter((_, i) => owners[i] === title));
  }

  const lists: WrittenTag[][] = [];
  written.forEach((tag, i) => {
    if (i === 0 || tag.from <= written[i - 1].from) lists.push([]);
    lists.at(-1)!.push(tag);
  });
  const fits = (list: WrittenTag[], title: string) =>
    runs.some(
      (run) => run.title === title && run.numbers.at(-1)! >= list.at(-1)!.from,
    );
  // Some sprites may have no tags. The lists are placed if the earliest way to do so is also the latest.
  const earliest = (some: WrittenTag[][], among: readonly string[]) => {
    let next = 0;
    return some.map((list) => {
      while (next < among.length && !fits(list, among[next])) next++;
      return among[next++];
    });
  };
  const first = earliest(lists, titles);
  const last = earliest(lists.toReversed(), titles.toReversed()).toReversed();
  return first.every((title, i) => title !== undefined && title === last[i])
    ? titles.map((title) => lists[first.indexOf(title)] ?? [])
    : undefined;
}
