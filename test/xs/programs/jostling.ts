/** Actors who press on each other, so that a kernel meets one both as its argument and in the crowd's list. */
import {
  Actors,
  HASH_SEED,
  ONE,
  Player,
  Things,
  Walk,
  centreOf,
} from "../../../src/index.js";
import { LEGEND, worldOf } from "../../support/levels.js";

const SPEED = ONE >> 4;
const chase = (actors, actor) => actors.chase(actor, SPEED) === actors.player;

/** In a map, `a` is an actor who acts, and `s` a sentry who stands. Each `act` says whether its actor has arrived. */
const SCENES = {
  "two chasers in a corridor": { map: ["@...aa"], act: chase },
  "three chasers in a corner": {
    map: ["@...", "...a", "..aa"],
    act: chase,
  },
  "a walker who meets a sentry": {
    map: ["a..s...", ".#####.", ".......", "@######"],
    act: (actors, actor) =>
      actors.walkTo(actor, centreOf(6), centreOf(0), SPEED) === Walk.Arrived,
  },
};

export default function (rig) {
  for (const [name, { map, act }] of Object.entries(SCENES)) {
    const world = worldOf(
      map,
      {},
      { ...LEGEND, a: LEGEND["."], s: LEGEND["."] },
    );
    const player = new Player(world);
    const actors = new Actors(world, player, new Things(world, player));
    let arrivals = 0;
    const think = (actor) => act(actors, actor) && arrivals++;
    map.forEach((row, y) =>
      [...row].forEach((letter, x) => {
        if (letter === "a") actors.spawn({ think }, centreOf(x), centreOf(y));
        if (letter === "s") actors.spawn({}, centreOf(x), centreOf(y));
      }),
    );
    const tick = () => actors.tick();
    for (let ticks = 1; ticks <= 600; ticks++) {
      rig.measure(name, tick);
      if (ticks % 20 === 0) rig.report(name, actors.hash(HASH_SEED));
    }
    if (arrivals === 0) throw new Error(`nobody arrived: ${name}`);
  }
}
