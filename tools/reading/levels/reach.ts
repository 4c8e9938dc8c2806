/**
 * Finds where a player can get to from a level's start. It takes the steps that
 * actors take (src/actors/passage.ts), in a real world: see rehearsal.ts. Keys and
 * walls that have been pushed go along with each walk, so a key at the foot of a drop
 * opens only what lies beyond it.
 *
 * When that runs dry it allows one `Need` after another, such as a jump or an obstacle
 * that is gone. The need with which it first comes to a place says what is in the way.
 */
import { canEnter, fitsStep } from "../../../src/actors/passage.js";
import {
  columnOf,
  isHalf,
  nodeOfThing,
  rowOf,
} from "../../../src/actors/places.js";
import { hasTrait } from "../../../src/level/gaps.js";
import { TRAIT_PARAPET } from "../../../src/level/layout.js";
import type { Level } from "../../../src/level/level.js";
import { type Node, cellOfNode, gapOfNode } from "../../../src/level/nodes.js";
import { TileKind } from "../../../src/level/plan.js";
import { isSeam } from "../../../src/level/start.js";
import { hasObstacle } from "../../../src/things/table.js";
import { keyIn, kindIn, nodeAt, storeyOf } from "../../../src/world/cells.js";
import { canTake, leapsFrom } from "./leaps.js";
import { Movers } from "./movers.js";
import { type Edge, neighboursOf } from "./neighbours.js";
import { type Prize, Rehearsal, type Walls, setOfKey } from "./rehearsal.js";
import { Trodden } from "./trodden.js";

/** What it takes to get somewhere, from the least to the most. */
export const Need = Object.freeze({
  Nothing: 0,
  /** The game must move a named area. */
  Area: 1,
  Jump: 2,
  // With any of the rest, it cannot be done.
  NoObstacle: 3,
  Key: 4,
  NoPushWall: 5,
  NoLedge: 6,
  /** A longer reach, for a thing that hangs high. */
  Reach: 7,
});

/** The greatest need on a way, and the name of its area or the number of its key. */
export interface Way {
  need: number;
  what?: string | number;
}

export interface Reach {
  /** The way to each node, and to each key and exit by its number among the level's things. */
  nodes: Map<Node, Way>;
  prizes: Map<number, Way>;
}

/** What a player has done so far. */
interface Play {
  keys: number;
  walls: Walls;
  way: Way;
}

/** Unless it `isWhole`, it stops once it has found every key and exit. */
export function findReach(level: Level, isWhole = false): Reach {
  const explorer = new Explorer(level);
  const { reach, agenda, rehearsal } = explorer;
  const done = agenda.map(() => 0);
  while (isWhole || reach.prizes.size < rehearsal.prizes.length) {
    const rank = agenda.findIndex((tasks, i) => done[i] < tasks.length);
    if (rank < 0) break;
    // The newest walk has the most keys and pushes, and the oldest need the fewest others before it.
    const isWalk = rank <= Need.Nothing + 1;
    (isWalk ? agenda[rank].pop()! : agenda[rank][done[rank]++])();
  }
  return reach;
}

class Explorer {
  readonly rehearsal: Rehearsal;
  readonly reach: Reach = { nodes: new Map(), prizes: new Map() };
  /** What is still to be tried: plain walks, and then what comes of each `Need`. */
  readonly agenda = [
    [],
    ...Object.values(Need).map(() => []),
  ] as (() => void)[][];
  private readonly trodden: Trodden;
  private readonly movers: Movers;
  /** The keys and exits that are in or beside each cell. */
  private readonly prizesNear = new Map<number, Prize[]>();

  constructor(level: Level) {
    const { world, things, prizes } = (this.rehearsal = new Rehearsal(level));
    this.trodden = new Trodden(level.nodeCount);
    this.movers = new Movers(world);
    for (const prize of prizes) {
      const middle = cellOfNode(level, nodeOfThing(things, prize.id));
      for (const row of [-level.stride, 0, level.stride]) {
        for (const cell of [middle + row - 1, middle + row, middle + row + 1]) {
          const near = this.prizesNear.get(cell) ?? [];
          this.prizesNear.set(cell, near).get(cell)!.push(prize);
        }
      }
    }
    const { x, y, z } = level.spawn;
    const play = { keys: 0, walls: new Map(), way: { need: Need.Nothing } };
    this.setOut(play, nodeAt(world, x, y, storeyOf(z)));
  }

  /** Walks on from some nodes, before anything else is tried. */
  private setOut(play: Play, ...nodes: Node[]): void {
    this.agenda[0].push(() => this.walk(play, nodes));
  }

  /** Tries something once all that needs less has been. */
  private allow(play: Play, need: number, task: () => void): void {
    this.agenda[need + 1].push(() => {
      this.rehearsal.setUp(play.keys, play.walls);
      task();
    });
  }

  private walk(play: Play, stack: Node[]): void {
    const { world, things, player } = this.rehearsal;
    const { level } = world;
    this.rehearsal.setUp(play.keys, play.walls);
    const tread = this.trodden.by(play.keys, play.walls);
    const barred: Edge[] = [];
    const takeOffs: Node[] = [];
    for (let node; (node = stack.pop()) !== undefined;) {
      const isFirst = this.trodden.isNew(play.keys, node);
      if (!tread(node)) continue;
      if (!this.reach.nodes.has(node)) this.reach.nodes.set(node, play.way);
      const edges = neighboursOf(level, node);
      for (const edge of edges) {
        const isOpen = canEnter(things, edge.to, player.radius);
        if (isOpen && this.fits(edge)) stack.push(edge.to);
        else barred.push(edge);
      }
      if (
        isFirst &&
        world.hasHeights &&
        edges.some((edge) => isUneven(level, edge))
      )
        takeOffs.push(node);
      if (!this.prizesNear.has(cellOfNode(level, node))) continue;
      this.allow(play, Need.Jump, () =>
        this.take(needing(play, Need.Jump), node, true),
      );
      // With a new key it goes on from here, and then most of this walk is not needed.
      this.agenda[0].push(() => this.walk(play, stack));
      this.take(play, node, false);
      break;
    }

    for (const edge of barred) this.ponder(play, edge);
    // A leap comes before a push, which cannot be undone.
    if (takeOffs.length > 0) {
      this.allow(play, Need.Nothing, () => this.leap(play, takeOffs, false));
      this.allow(play, Need.Jump, () =>
        this.leap(needing(play, Need.Jump), takeOffs, true),
      );
    }
  }

  private fits({ from, to, side }: Edge): boolean {
    const { things, player } = this.rehearsal;
    return fitsStep(things, from, to, side, player);
  }

  /** Picks up what is in reach of a node. */
  private take(play: Play, node: Node, jumps: boolean): void {
    const { rehearsal, reach } = this;
    const { world, things } = rehearsal;
    let { keys } = play;
    for (const prize of this.prizesNear.get(cellOfNode(world.level, node))!) {
      if (reach.prizes.has(prize.index) && !(prize.keys & ~keys)) continue;
      const isTaken = () => canTake(rehearsal, node, prize.id, jumps);
      if (!this.movers.some(node, isTaken)) {
        if (node !== nodeOfThing(things, prize.id)) continue;
        this.allow(play, Need.Reach, () => {
          if (!reach.prizes.has(prize.index))
            reach.prizes.set(prize.index, { need: Need.Reach });
        });
        continue;
      }
      if (!reach.prizes.has(prize.index))
        reach.prizes.set(prize.index, play.way);
      keys |= prize.keys;
    }
    if (keys !== play.keys) this.setOut({ ...play, keys }, node);
  }

  private leap(play: Play, takeOffs: Node[], jumps: boolean): void {
    const found = new Set<Node>();
    const isWanted = (node: Node) =>
      !found.has(node) && this.trodden.isNew(play.keys, node);
    for (const from of takeOffs) {
      this.movers.some(from, () => {
        for (const to of leapsFrom(this.rehearsal, from, jumps, isWanted))
          found.add(to);
        return false;
      });
    }
    this.agenda[0].push(() => this.walk(play, [...found]));
  }

  /** Works out what it would take to get past something that is in the way. */
  private ponder(play: Play, edge: Edge): void {
    const { world, things } = this.rehearsal;
    const { level } = world;
    const { to } = edge;
    const gap = gapOfNode(level, to);
    const kind = kindIn(world, gap);
    const pass = (need: number, what?: string | number, keys = play.keys) =>
      this.allow(play, need, () => {
        if (this.trodden.isNew(keys, to))
          this.walk({ ...needing(play, need, what), keys }, [to]);
      });
    const isWall = kind === TileKind.PushWall || kind === TileKind.WeakWall;
    if (isWall) this.allow(play, Need.Nothing, () => this.shift(play, edge));
    if (kind === TileKind.Grate) return;

    if (hasObstacle(things, columnOf(level, to), rowOf(level, to), gap)) {
      if (this.fits(edge)) pass(Need.NoObstacle);
    } else if (kind === TileKind.Floor || canEnter(things, to, 0)) {
      const area = this.movers.areaThatOpens(
        edge,
        this.rehearsal.player.height,
      );
      if (area) pass(Need.Area, area.name);
      else if (!isSeam(level, gap) && !hasTrait(level, gap, TRAIT_PARAPET))
        pass(Need.NoLedge);
    } else if (kind === TileKind.Door && this.fits(edge)) {
      const key = keyIn(world, gap);
      pass(Need.Key, key, play.keys | setOfKey(key));
    } else if (this.fits(edge)) {
      pass(Need.NoPushWall);
    }
  }

  private shift(play: Play, { from, to, side }: Edge): void {
    const walls = this.rehearsal.shift(from, side, to);
    // The cell that a wall has left is new ground, however often the one before it has been walked.
    const { things, world } = this.rehearsal;
    const { level } = world;
    const enters =
      walls &&
      this.fits({ from, to, side }) &&
      !hasObstacle(
        things,
        columnOf(level, to),
        rowOf(level, to),
        gapOfNode(level, to),
      );
    if (walls) this.setOut({ ...play, walls }, from, ...(enters ? [to] : []));
  }
}

function needing(play: Play, need: number, what?: string | number): Play {
  return need > play.way.need ? { ...play, way: { need, what } } : play;
}

/** Whether an edge is between unlike cells. Only from such a place can a leap do more than a walk. */
function isUneven(level: Level, { from, to }: Edge): boolean {
  const [near, far] = [from, to].map((node) => cellOfNode(level, node));
  return level.cells[near] !== level.cells[far] || isHalf(level, from);
}
