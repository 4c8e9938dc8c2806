/** What is kept of actors. The usual actor of each `id` is the one that the level places. */
import type { Actor } from "../../actors/actor.js";
import type { Crowd } from "../../actors/crowd.js";
import { Member } from "../../actors/pool.js";
import type { Route } from "../../actors/route.js";
import { ThingField } from "../../level/layout.js";
import type { Level } from "../../level/level.js";
import { LevelObject, findThingObject } from "../../level/objects.js";
import { type Fixed, ONE } from "../../numbers/fixed.js";
import { type Kinds, given } from "../kinds.js";
import type { Stage } from "../stage.js";
import { file, nextAfter } from "../../things/buckets.js";
import { ThingRecord } from "../../things/table.js";
import { keepMember } from "./members.js";
import { type Tape, differs, keep, keepFlag, keepNear } from "./tape.js";
import { keepNumber, keepObject } from "./values.js";
import { keepBarriers, keepWay } from "./ways.js";

/** The usual actor, as the walk through a level's things has come to it. */
class Usual extends Member {
  /** Which of the level's things it is, and which of its objects; or −1. */
  placed = -1;
  object = -1;
}

/** Unless it `isWhole`, each actor will plan its way anew. */
export function keepActors(tape: Tape, stage: Stage, isWhole: boolean): void {
  const { actors, level, kinds } = stage;
  const { crowd, list } = actors;
  const { summaries } = stage.view.pack;
  if (tape.isReading) actors.clear();
  keepOrder(tape, stage);
  actors.count = keep(tape, actors.count, 0);
  actors.lastId = keep(tape, actors.lastId, actors.count);
  crowd.ticks = keep(tape, crowd.ticks, stage.ticks);
  crowd.widest = keep(tape, crowd.widest, ONE >> 2);
  if (tape.isReading && actors.count > 0) crowd.fit();
  if (isWhole && actors.count > 0) keepBarriers(tape, crowd);

  const usual = new Usual();
  for (let i = 0; i < actors.count; i++) {
    const actor = list[i];
    // No other kernel cuts these, so a game may have fractions in them.
    const { wait, health, state, timer } = actor;
    keepNumbers(tape, summaries, stage, actor, usual, isWhole);
    const areWhole =
      wait === actor.wait &&
      health === actor.health &&
      state === actor.state &&
      timer === actor.timer;
    if (differs(tape, !areWhole)) {
      actor.wait = keepNumber(tape, wait, 0);
      actor.health = keepNumber(tape, health, 0);
      actor.state = keepNumber(tape, state, 0);
      actor.timer = keepNumber(tape, timer, 0);
    }
    keepThink(tape, kinds, actor);
    keepErrands(tape, level, actor, usual.object);
  }
  keepBuckets(tape, crowd, list, actors.count, isWhole);
}

/** Each actor has the object that it had, so one that a game has looked up in `onLoad` is still the same. */
function keepOrder(tape: Tape, { actors }: Stage): void {
  const list = actors.list as Actor[];
  let used = list.length;
  while (used > actors.count && list[used - 1].slot === used) used--;
  used = keep(tape, used, 0);
  actors.makeRoom(used);
  const slots = new Uint16Array(used);
  keepSlots(tape, list, slots);
  for (let i = 0; tape.isReading && i < used; i++)
    list[i] = actors.crowd.actors[slots[i] - 1];
}

/** @kernel */
function keepSlots(
  tape: Tape,
  list: readonly Actor[],
  slots: Uint16Array,
): void {
  for (let i = 0, slot = 0; i < slots.length; i++)
    slots[i] = slot = keepNear(tape, list[i].slot, slot + 1);
}

/** @kernel */
function keepNumbers(
  tape: Tape,
  summaries: Int32Array,
  { kinds, actors }: Stage,
  actor: Actor,
  usual: Usual,
  isWhole: boolean,
): void {
  const { crowd } = actors;
  actor.id = keepNear(tape, actor.id, usual.id + 1);
  findUsual(kinds, crowd, usual, actor.id);
  usual.type = actor.type = keep(tape, actor.type, usual.type);
  const kind = kinds.overridesOf(actor.type);
  usual.texture = given(kind.texture, usual.texture);
  usual.size = given(kind.size, usual.size);
  usual.lift = given(kind.lift, usual.lift);
  usual.style = kind.style;
  keepMember(tape, summaries, actor, usual);
  const shape: { radius: Fixed; height: Fixed } = actor;
  shape.radius = keep(tape, actor.radius, kind.radius);
  shape.height = keep(tape, actor.height, kind.height);
  actor.zSpeed = keep(tape, actor.zSpeed, 0);
  actor.solid = keepFlag(tape, actor.solid, true);
  actor.wait = keep(tape, actor.wait, 0);
  actor.health = keep(tape, actor.health, kind.health);
  actor.state = keep(tape, actor.state, 0);
  actor.timer = keep(tape, actor.timer, 0);
  keepWay(tape, crowd, actor, isWhole);
}

/** Moves on to the level's actor that would have an `id`. Past the last, the usual one stays as it is. */
function findUsual(kinds: Kinds, crowd: Crowd, usual: Usual, id: number): void {
  const { level } = crowd.world;
  for (; usual.id < id && usual.placed < level.thingCount; usual.id++)
    usual.placed = kinds.nextPlaced(level, usual.placed, true);
  usual.id = id;
  usual.object = -1;
  if (usual.placed >= level.thingCount) return;
  const one = new ThingRecord();
  kinds.describe(level, usual.placed, one);
  usual.x = one.x;
  usual.y = one.y;
  usual.type = one.type;
  usual.texture = one.texture;
  usual.size = one.size;
  usual.lift = one.lift;
  usual.angle =
    level.things[usual.placed * ThingField.Words + ThingField.Angle];
  usual.object = findThingObject(level.objects, usual.placed);
}

/** A function is kept as the type of a kind that has it. */
function keepThink(tape: Tape, kinds: Kinds, actor: Actor): void {
  const kind = kinds.ofType(actor.type);
  const { think } = actor;
  if (!differs(tape, think !== kind?.think)) {
    actor.think = kind?.think;
  } else if (keepFlag(tape, !think, false)) {
    actor.think = undefined;
  } else {
    const type = keep(tape, tape.isReading ? 0 : kinds.typeThinking(think), 0);
    actor.think = (kinds.ofType(type) ?? kind)?.think;
  }
}

/** Its object and its route. `placed` is the number of its usual object, or −1. */
function keepErrands(
  tape: Tape,
  level: Level,
  actor: Actor,
  placed: number,
): void {
  const { objects, routes, followed } = actor.crowd;
  const at = actor.slot - 1;
  if (!differs(tape, placed >= 0 || !!(objects[at] ?? routes[at]))) {
    if (objects[at]) objects[at] = undefined;
    if (tape.isReading && routes.length > 0)
      routes[at] = followed[at] = undefined;
    return;
  }
  const object = keepObject(tape, level, objects[at], placed);
  if (object || objects[at]) objects[at] = object;
  const usual = object?.object("route");
  const isFollowing = keepFlag(tape, followed[at] === routes[at], true);
  actor.route = differs(tape, routes[at] !== usual)
    ? keepRoute(tape, level, routes[at])
    : usual;
  if (tape.isReading && routes.length > 0)
    followed[at] = isFollowing ? routes[at] : undefined;
}

function keepRoute(
  tape: Tape,
  level: Level,
  route: Route | undefined,
): Route | undefined {
  const own = route instanceof LevelObject ? undefined : route;
  if (!keepFlag(tape, own !== undefined, false))
    return keepObject(tape, level, route as LevelObject | undefined);
  const isLoop = keepFlag(tape, !!own?.isLoop, false);
  const length = keep(tape, own?.points.length ?? 0, 0);
  const points = Array.from({ length }, (_, i) => ({
    x: keepNumber(tape, own?.points[i]?.x ?? 0, 0),
    y: keepNumber(tape, own?.points[i]?.y ?? 0, 0),
  }));
  return tape.isReading ? { points, isLoop } : own;
}

/** The order of a cell's actors decides which is met first. Each is kept as how many come after it. */
function keepBuckets(
  tape: Tape,
  crowd: Crowd,
  list: readonly Actor[],
  count: number,
  isWhole: boolean,
): void {
  const ranks = new Uint16Array(count);
  if (isWhole) keepRanks(tape, crowd, list, ranks);
  if (tape.isReading) fileByRank(crowd, list, ranks);
}

/** @kernel */
function keepRanks(
  tape: Tape,
  { buckets }: Crowd,
  list: readonly Actor[],
  ranks: Uint16Array,
): void {
  for (let i = 0; i < ranks.length; i++) {
    let rank = 0;
    let slot = list[i].slot;
    while ((slot = nextAfter(buckets, slot)) !== 0) rank++;
    ranks[i] = keep(tape, rank, 0);
  }
}

/** @kernel */
function fileByRank(
  { buckets }: Crowd,
  list: readonly Actor[],
  ranks: Uint16Array,
): void {
  for (let rank = 0, filed = 0; filed < ranks.length; rank++) {
    for (let i = 0; i < ranks.length; i++) {
      if (ranks[i] !== rank) continue;
      file(buckets, list[i].slot, list[i].x, list[i].y);
      filed++;
    }
  }
}
