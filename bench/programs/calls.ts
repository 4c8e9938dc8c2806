/** What the engine's common calls cost, from script and from a game's kernel: 100 of each, beside an empty loop. */
import {
  Hit,
  ONE,
  Random,
  Records,
  View,
  World,
  atan2,
  castRay,
  distance,
  mixAll,
  sin,
} from "../../src/index.js";
import { Pack } from "../../src/pack/pack.js";
import type { Rig } from "../../tools/running/rig/rig.js";

export const CALLS = 100;
const WORDS = 2000;

class Dot {
  x = 0;
  y = 0;
}

interface Game {
  world: World;
  view: View;
  random: Random;
  hit: Hit;
  words: Int32Array;
  dots: Dot[];
  records: Records<Dot>;
  /** A point that the view shows. */
  x: number;
  y: number;
}

export const NAMES = [
  "empty",
  "words[i] += 1",
  "list[i].x += 1",
  "records.at(i).x += 1",
  "sin(angle)",
  "atan2(dy, dx)",
  "distance(dx, dy)",
  "random.below(n)",
  "world.isSolid(x, y)",
  "world.floorAt(x, y)",
  "castRay(…)",
  "view.addSprite(…)",
];

/** The loop of one of `NAMES`. */
function repeat(game: Game, which: number): number {
  const { world, view, random, hit, words, dots, records, x, y } = game;
  let last = 0;
  // prettier-ignore
  switch (which) {
    case 0: for (let i = 0; i < CALLS; i++) last = i; break;
    case 1: for (let i = 0; i < CALLS; i++) last = words[i] += 1; break;
    case 2: for (let i = 0; i < CALLS; i++) last = dots[i].x += 1; break;
    case 3: for (let i = 0; i < CALLS; i++) last = records.at(i).x += 1; break;
    case 4: for (let i = 0; i < CALLS; i++) last ^= sin(x + i); break;
    case 5: for (let i = 0; i < CALLS; i++) last ^= atan2(i, x); break;
    case 6: for (let i = 0; i < CALLS; i++) last ^= distance(i, x); break;
    case 7: for (let i = 0; i < CALLS; i++) last ^= random.below(100); break;
    case 8: for (let i = 0; i < CALLS; i++) if (world.isSolid(i & 15, 3)) last++; break;
    case 9: for (let i = 0; i < CALLS; i++) last ^= world.floorAt(i & 15, 3); break;
    case 10: for (let i = 0; i < CALLS; i++) if (castRay(world, x, y, i << 9, hit)) last++; break;
    default: for (let i = 0; i < CALLS; i++) view.addSprite(1, x, y - i, ONE);
  }
  return last;
}

/** @kernel */
function repeatInKernel(game: Game, which: number): number {
  return repeat(game, which);
}

/** @kernel */
function rewrite(words: Int32Array, seed: number): void {
  for (let i = 0; i < words.length; i++) {
    words[i] = (words[i] * 3 + seed + i) & 0xffff;
  }
}

export default function (rig: Rig): void {
  const pack = new Pack(rig.file("pack"));
  const world = new World(pack.level(0));
  const { spawn } = world.level;
  const game: Game = {
    world,
    view: new View(pack),
    random: new Random(1),
    hit: new Hit(),
    words: new Int32Array(WORDS),
    dots: Array.from({ length: CALLS }, () => new Dot()),
    records: new Records(Dot, CALLS),
    x: spawn.x + (sin(spawn.angle + 0x4000) >> 9),
    y: spawn.y + (sin(spawn.angle) >> 9),
  };
  // The first record that script asks for makes what all later ones share.
  game.records.at(0);
  NAMES.forEach((name, which) => {
    for (const [where, loop] of [
      ["script", repeat],
      ["kernel", repeatInKernel],
    ] as const) {
      let last = 0;
      game.view.cast(world, spawn);
      rig.measure(`${where}: ${name}`, () => void (last = loop(game, which)));
      rig.report(name, `${last} ${game.view.scene.spriteCount}`);
    }
    if (name.startsWith("view") && game.view.scene.spriteCount < CALLS) {
      throw new Error("the sprites are not in view");
    }
  });
  rig.measure("rewrite", () => rewrite(game.words, 7));
  rig.report("rewrite", mixAll(0, game.words));
}
