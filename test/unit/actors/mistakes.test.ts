/** Numbers that are not what a call wants. */
import { expect } from "chai";
import {
  Button,
  Hit,
  ONE,
  blast,
  breakWalls,
  centreOf,
  hitscan,
  isClearLine,
} from "../../../src/index.js";
import { expectOutOfWalls, inPlay, stageOf } from "./stage.js";

const MAP = "####### #@.D.a# #..#..# #######";
const X = centreOf(2);
const Y = centreOf(1);

/** Every number that the pools take, as a function of that number. */
function callsOn({ world, things, actors, shots, player, cast: [actor] }) {
  const fly = (shot) => shot && [0, 1, 2].forEach(() => shots.tick(() => {}));
  return {
    "a thing's size": (n) => things.add({ size: n }, X, Y),
    "a thing's lift": (n) => things.add({ lift: n }, X, Y),
    "a thing's place": (n) => things.add({}, n, n),
    "an actor's size": (n) => actors.spawn({ size: n }, X, Y),
    radius: (n) => actors.spawn({ radius: n }, X, Y),
    height: (n) => actors.spawn({ height: n }, X, Y),
    spawn: (n) => actors.spawn({}, n, n),
    place: (n) => actors.place(actor, n, n),
    move: (n) => actors.move(actor, n, 0),
    "the player's move": (n) => actors.move(player, 0, n),
    walk: (n) => actors.walk(actor, n),
    chase: (n) => actors.chase(actor, n),
    walkTo: (n) => actors.walkTo(actor, n, n, 256),
    "walkTo's speed": (n) => actors.walkTo(actor, X, Y, n),
    isNear: (n) => actors.isNear(actor, n),
    sees: (n) => actors.sees(actor, n),
    cone: (n) => actors.sees(actor, ONE, n),
    speed: (n) => fly(shots.launch({ speed: n }, player)),
    range: (n) => fly(shots.launch({ speed: 99, range: n }, player)),
    slope: (n) => fly(shots.launch({ speed: 99 }, player, 0, n)),
    hitscan: (n) => hitscan(actors, player, 0, new Hit(), n),
    blast: (n) => blast(actors, n, n, 2, () => {}),
    breakWalls: (n) => breakWalls(world, n, n, 2),
    line: (n) => isClearLine(world.isSolid, X, Y, n, n),
  };
}

describe("a length", () => {
  it("that is in tiles, or is NaN, is refused with its unit", () => {
    for (const number of [0.5, 2.5, NaN]) {
      const stage = stageOf(MAP);
      for (const [name, call] of Object.entries(callsOn(stage))) {
        if (number > 0 && /move|slope|line/.test(name)) continue;
        if (number > 1 && /walk$|chase|speed/.test(name)) continue;
        expect(() => call(number), `${name} ${number}`).to.throw(
          RangeError,
          /ths of a (tile|turn)/,
        );
      }
      expect([
        stage.things.count,
        stage.actors.count,
        stage.shots.count,
      ]).to.eql([0, 1, 0]);
    }
  });

  it("that a game has worked out loses its fraction, however small it is", () => {
    const {
      actors,
      player,
      cast: [actor],
    } = stageOf("@......a.. ..........");
    const start = actor.x;
    actors.move(actor, 100.9, Math.sin(Math.PI) * 100.9);
    actors.move(actor, -0.9, 3.5);
    expect([actor.x - start, actor.y - centreOf(0)]).to.eql([100, 3]);
    actors.walk(actor, ONE / 100);
    expect(actor.x - start).to.equal(140);
    for (let speed = 0; speed <= 20; speed++) {
      player.walkSpeed = speed;
      player.tick(Button.Forward);
    }
    expect(player.x - centreOf(0)).to.equal(210);
  });

  it("that is a whole number of tiles is refused as a size, a range or a place", () => {
    const calls = callsOn(stageOf(MAP));
    for (const name of ["a thing's size", "radius", "spawn", "sees", "range"])
      expect(() => calls[name](2), name).to.throw(RangeError);
  });

  it("of any other value is refused or has its evident meaning, and puts nobody in a wall", () => {
    const numbers = [
      0,
      -1,
      6000.7,
      -6000.7,
      2 ** 31,
      -(2 ** 31),
      1e18,
      Infinity,
      -Infinity,
      undefined,
    ];
    for (const number of numbers) {
      for (const name of Object.keys(callsOn(stageOf(MAP)))) {
        const stage = stageOf(MAP);
        try {
          callsOn(stage)[name](number);
        } catch (error) {
          expect(error.message, `${name} ${number}`).to.match(
            /ths of a (tile|turn)/,
          );
        }
        for (const body of [stage.player, ...inPlay(stage.actors)]) {
          expect(
            [body.x, body.y, body.z].every(Number.isInteger),
            name,
          ).to.equal(true);
          expectOutOfWalls(stage.world.isSolid, body);
        }
      }
    }
  });
});

describe("a field that a game has spoilt", () => {
  it("neither hangs a projectile nor moves an actor into a wall", () => {
    for (const field of ["angle", "speed", "slope", "range", "x", "z"]) {
      const { shots, player } = stageOf(MAP);
      const shot = shots.launch({ speed: 300 }, player);
      shot[field] = NaN;
      shots.tick(() => {});
      expect([shot.x, shot.y, shot.z].every(Number.isInteger)).to.equal(true);
    }
    const { actors, cast } = stageOf(MAP);
    cast[0].angle = NaN;
    expect(() => actors.walk(cast[0], 300)).to.throw(RangeError, "turn");
  });
});
