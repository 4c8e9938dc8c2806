/** What is kept of actors. The usual actor of each `id` is the one that the level places. */
import type { Actor } from "../actors/actor.js";
import type { Crowd } from "../actors/crowd.js";
import { Member } from "../actors/pool.js";
import type { Route } from "../actors/route.js";
import { ThingField } from "../level/layout.js";
import type { Level } from "../level/level.js";
import { LevelObject, findThingObject } from "../level/objects.js";
import { BODY_HEIGHT } from "../level/plan.js";
import { ONE } from "../numbers/fixed.js";
import type { StageKind } from "../stage/rules.js";
import type { Stage } from "../stage/stage.js";
import { file, nextAfter } from "../things/buckets.js";
import { dressAs, keepMember } from "./members.js";
import { type Tape, differs, keep, keepFlag, keepNear } from "./tape.js";
import { keepNumber, keepObject } from "./values.js";
import { keepBarriers, keepWay } from "./ways.js";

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

  const usual = new Member();
  const { one } = stage.things;
  let placed = -1;
  for (let i = 0; i < actors.count; i++) {
    const actor = list[i];
    actor.id = keepNear(tape, actor.id, usual.id + 1);
    for (; usual.id < actor.id && placed < level.thingCount; usual.id++)
      placed = kinds.nextPlaced(level, placed, true);
    usual.id = actor.id;
    const isPlaced = placed < level.thingCount;
    if (isPlaced) {
      kinds.describe(level, placed, one);
      usual.x = one.x;
      usual.y = one.y;
      usual.type = one.type;
      usual.angle = level.things[placed * ThingField.Words + ThingField.Angle];
    }
    usual.type = actor.type = keep(tape, actor.type, usual.type);
    const kind = kinds.ofType(actor.type);
    dressAs(usual, kind, isPlaced ? one : undefined);
    keepMember(tape, summaries, actor, usual);
    keepBody(tape, actor, kind);
    keepThink(tape, stage, actor, kind);
    const object = isPlaced ? findThingObject(level.objects, placed) : -1;
    keepErrands(tape, level, actor, object);
    keepWay(tape, crowd, actor, isWhole);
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
  for (let i = 0, slot = 0; i < used; i++) {
    slot = keepNear(tape, list[i].slot, slot + 1);
    list[i] = actors.crowd.actors[slot - 1];
  }
}

function keepBody(tape: Tape, actor: Actor, kind: StageKind | undefined): void {
  keepShape(tape, actor, kind?.radius ?? ONE >> 2, kind?.height ?? BODY_HEIGHT);
  // No kernel cuts these, so a game may have fractions in them.
  actor.wait = keepNumber(tape, actor.wait, 0);
  actor.health = keepNumber(tape, actor.health, kind?.health ?? 1);
  actor.state = keepNumber(tape, actor.state, 0);
  actor.timer = keepNumber(tape, actor.timer, 0);
}

interface Shape {
  radius: number;
  height: number;
  zSpeed: number;
  solid: boolean;
}

/** @kernel */
function keepShape(
  tape: Tape,
  actor: Shape,
  radius: number,
  height: number,
): void {
  actor.radius = keep(tape, actor.radius, radius);
  actor.height = keep(tape, actor.height, height);
  actor.zSpeed = keep(tape, actor.zSpeed, 0);
  actor.solid = keepFlag(tape, actor.solid, true);
}

/** A function is kept as the type of a kind that has it. */
function keepThink(
  tape: Tape,
  { kinds }: Stage,
  actor: Actor,
  kind: StageKind | undefined,
): void {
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
  const object = keepObject(tape, level, objects[at], placed);
  if (object || objects[at]) objects[at] = object;
  const usual = object?.object("route");
  const isFollowing = keepFlag(tape, followed[at] === routes[at], true);
  routes[at] = differs(tape, routes[at] !== usual)
    ? keepRoute(tape, level, routes[at])
    : usual;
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
