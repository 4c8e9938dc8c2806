/** What each line and each loop of the user's own source costs. */
import type { Place } from "../../problem.js";
import { type Site, costOf, sitesIn } from "../rig/engines.js";
import type { Frame } from "./frames.js";
import { PARTS } from "./guest/plan.js";
import type { Logs } from "./run.js";

/** Its costs are means for a frame. */
export interface Line {
  file: string;
  line: number;
  /** With all that it calls. */
  instructions: number;
  /** These three have what it calls in the engine, but not in the user's other lines. */
  own: number;
  floatOps: number;
  bytes: number;
}

export interface Loop extends Pick<Line, "file" | "line" | "instructions"> {
  /** The part of its instructions that goes on the user's statements, and not on calls to the engine. */
  interpreted: number;
}

/** The first two samples are the empty one and the game's start. */
const SAMPLES_BEFORE_FRAMES = 2;

/** Each list has the dearest first, over the frames that load no level. */
export function profileOf(logs: Logs, frames: Frame[]) {
  const lines = new Map<string, Line>();
  const loops = new Map<string, Loop>();
  const lineAt = (place: Required<Place>) =>
    entryAt(lines, place, { instructions: 0, own: 0, floatOps: 0, bytes: 0 });

  for (const [site, cost] of costsOfSites(logs, frames)) {
    const chain: Site[] = [];
    for (let at: Site | undefined = site; at; at = at.caller) chain.push(at);
    const places = chain.map(({ module, line }) => logs.placeOf(module, line));
    if (!places[0]) continue;
    const payer = lineAt(places[0]);
    payer.own += cost.instructions;
    payer.floatOps += cost.floatOps;
    payer.bytes += cost.bytes;
    // One line of source may be in a chain twice, as when it holds a call and its callback.
    for (const line of new Set(places.flatMap((at) => (at ? lineAt(at) : []))))
      line.instructions += cost.instructions;

    const outermost = chain
      .flatMap(({ module, line }) => logs.loopOf(module, line) ?? [])
      .at(-1);
    if (!outermost) continue;
    const loop = entryAt(loops, outermost, { instructions: 0, interpreted: 0 });
    loop.instructions += cost.instructions;
    loop.interpreted += cost.interpreted;
  }

  const count = frames.filter(({ isLoading }) => !isLoading).length;
  const mean = (total: number) => Math.round(total / count);
  return {
    lines: dearestFirst(lines).map((line): Line => ({
      ...line,
      instructions: mean(line.instructions),
      own: mean(line.own),
      floatOps: Math.ceil(line.floatOps / count),
      bytes: Math.ceil(line.bytes / count),
    })),
    loops: dearestFirst(loops).map((loop): Loop => ({
      ...loop,
      instructions: mean(loop.instructions),
      interpreted: mean(loop.interpreted),
    })),
  };
}

function costsOfSites({ profile }: Logs, frames: Frame[]) {
  const sites = sitesIn(profile);
  const totals = new Map<
    Site,
    ReturnType<typeof costOf> & { interpreted: number }
  >();
  let sample = -SAMPLES_BEFORE_FRAMES;
  // A sample's lines come just before its cost.
  for (const [kind, ...entry] of profile) {
    if (kind === "cost") sample++;
    const frame = frames[Math.floor(sample / PARTS.length)];
    if (kind !== "line" || !frame || frame.isLoading) continue;
    const site = sites[+entry[4]];
    const { instructions, floatOps, bytes } = costOf(entry);
    const total = totals.get(site);
    totals.set(site, {
      instructions: instructions + (total?.instructions ?? 0),
      floatOps: floatOps + (total?.floatOps ?? 0),
      bytes: bytes + (total?.bytes ?? 0),
      interpreted: +entry[5] + (total?.interpreted ?? 0),
    });
  }
  return totals;
}

function entryAt<Costs>(
  all: Map<string, Costs & Pick<Line, "file" | "line">>,
  { file, line }: Required<Place>,
  none: Costs,
) {
  const key = `${line} ${file}`;
  if (!all.has(key)) all.set(key, { file, line, ...none });
  return all.get(key)!;
}

function dearestFirst<T extends { instructions: number }>(all: Map<string, T>) {
  return [...all.values()].sort((a, b) => b.instructions - a.instructions);
}
