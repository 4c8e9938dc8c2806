/** No number that a caller passes may hang the engine, or put a body in a wall. */
import vm from "node:vm";
import { expect } from "chai";
import { headlessMachine } from "../../../sim/headless.js";
import * as engine from "../../../src/index.js";
import { planOf, testPack } from "../../support/levels.js";
import { TERRACES } from "../../support/terraces.js";
import { expectOutOfWalls, inPlay } from "../actors/stage.js";

const { Button, ONE, centreOf } = engine;

const NUMBERS = [NaN, Infinity, -Infinity, 0.5, 6000.7, -1, 0];
NUMBERS.push(2 ** 31, 2 ** 31 - 1, -(2 ** 31), 1e18, undefined);

const X = centreOf(2);
const Y = centreOf(2);
const MAP = "######## #@.D.ab# #...P..# #.W.G.R# ########";
const PLAN = planOf(
  MAP,
  {
    ambient: 8,
    things: [{ x: X, y: Y, texture: 8, light: 2 }],
    areas: [{ name: "pad", x: 1, y: 1, width: 2 }],
    lifts: [{ x: 6, y: 2, floorTo: ONE, repeats: true }],
  },
  TERRACES,
);
const pack = testPack({
  levels: [{ name: "a", level: engine.buildLevel(PLAN) }],
});
const THEME = { styles: [{ wall: 1 }], door: { texture: 5 }, exit: {} };

function play() {
  const machine = headlessMachine(pack, { width: 64, height: 48 });
  const stage = new engine.Stage(machine);
  stage.cast();
  const actor = stage.actors.spawn({ texture: 8 }, X, Y);
  const automap = new engine.Automap(stage.world);
  const hit = new engine.Hit();
  return { ...stage, stage, actor, automap, hit, screen: machine.screen };
}

const nothing = () => {};
const drawn =
  (draw) =>
  (s, ...rest) => {
    s.screen.begin(0, 0, 64, 48);
    try {
      draw(s, ...rest);
    } finally {
      s.screen.end();
    }
  };
const build = (more) =>
  new engine.World(engine.buildLevel({ ...PLAN, ...more }));

/** Each is a call, and then sound values for its numbers. */
// prettier-ignore
const CALLS = {
  "world's cells": [(s, x, y) => ["isSolid", "isOpaque", "kindAt", "floorAt", "ceilingAt", "breakWall", "openDoor", "holdDoor"].map((name) => s.world[name](x, y)), 3, 1],
  "level's cells": [({ world: { level } }, x, y) => [level.kindAt(x, y), level.keyAt(x, y), level.thing(x)], 0, 1],
  "world.openDoor": [(s, keys) => s.world.openDoor(3, 1, keys), 0],
  "world.lockDoor": [(s, key) => s.world.lockDoor(3, 1, key), 1],
  "world.use": [(s, x, y, z, angle) => s.world.use({ x, y, z, angle }), X, Y, 0, 0],
  "world.moveFloor": [(s, ...rest) => s.world.moveFloor("pad", ...rest), ONE, 256],
  "world.moveCeiling": [(s, ...rest) => s.world.moveCeiling("pad", ...rest), 0, 256],
  "world.setTextures": [(s, texture, floor) => s.world.setTextures("pad", { texture, floor }), 1, 2],
  hashes: [(s, hash) => [s.world, s.things, s.actors, s.projectiles, s.automap].map((part) => part.hash(hash)), 0],
  "player.place": [(s, x, y, angle) => s.player.place({ x, y, angle }), X, Y, 0],
  "player.tick": [(s, input) => [s.player.tick(input), s.stage.tick(input)], 1],
  "player's settings": [(s, radius, height, walkSpeed, turnSpeed, jumpHeight, angle) => Object.assign(s.player, { radius, height, walkSpeed, turnSpeed, jumpHeight, angle }), 1024, 2560, 512, 500, 2000, 0],
  moveDisc: [(s, x, y, radius, dx, dy) => engine.moveDisc(s.world.isSolid, { x, y, radius }, dx, dy), X, Y, 1024, 300, 300],
  castRay: [(s, x, y, angle, ...rest) => engine.castRay(s.world, x, y, angle, s.hit, ...rest), X, Y, 0, 9 * ONE, 2000, 100],
  "things.add": [(s, x, y, frames, size, lift, texture, role) => s.things.add({ size, lift, texture, role }, x, y, frames), X, Y, 1, ONE, 0, 8, 0],
  "things' numbers": [(s, id, texture, frames) => [s.things.setTexture(id, texture, frames), s.things.remove(texture)], 1, 8, 1],
  "things' cells": [(s, x, y) => [s.things.isBlocked(x, y), s.things.holds(x, y), s.actors.isOccupied(x, y), s.actors.paths.wayFrom(x, y)], 2, 2],
  "pools' draw": [(s, frame, range) => [s.things.draw(s.view, frame, range), s.actors.draw(s.view, range)], 0, 9 * ONE],
  "pools' sizes": [(s, size) => [new engine.Projectiles(s.actors, size), new engine.Things(s.world, s.player, size)], 4],
  "actors.spawn": [(s, x, y, angle, radius, height, size, lift, texture, facings, type) => s.actors.spawn({ radius, height, size, lift, texture, facings, type }, x, y, angle), X, Y, 0, 1024, 2560, ONE, 0, 1, 5, 0],
  "actors.place": [(s, x, y) => s.actors.place(s.actor, x, y), X, Y],
  "actors.move": [(s, dx, dy) => [s.actors.move(s.actor, dx, dy), s.actors.move(s.player, dx, dy)], 300, 300],
  "actors.walk": [(s, speed) => [s.actors.walk(s.actor, speed), s.actors.chase(s.actor, speed)], 300],
  "actors.walkTo": [(s, ...rest) => s.actors.walkTo(s.actor, ...rest), 5 * ONE, 6000, 300],
  "actors.follow": [(s, x, y, speed) => s.actors.follow(Object.assign(s.actor, { route: { points: [{ x, y }, { x: X, y: Y }] } }), speed), 6000, 6000, 300],
  "actors.sees": [(s, ...rest) => s.actors.sees(s.actor, ...rest), 9 * ONE, 9000],
  "actor's fields": [(s, angle, zSpeed, size, lift, texture, facings, wait) => [Object.assign(s.actor, { angle, zSpeed, size, lift, texture, facings, wait }), s.actors.sees(s.actor, 9 * ONE)], 0, 0, ONE, 0, 1, 5, 0],
  hitscan: [(s, angle, ...rest) => engine.hitscan(s.actors, s.player, angle, s.hit, ...rest), 0, 9 * ONE, 0],
  launch: [(s, speed, range, ...rest) => s.projectiles.launch({ speed, range, texture: 8 }, s.player, ...rest), 300, 9 * ONE, 0, 0],
  "a throw": [(s, speed, gravity, bounce, fuse, slope) => s.projectiles.launch({ speed, gravity, bounce, fuse, texture: 8 }, s.player, 8192, slope), 300, 64, 2000, 9, 0],
  "a projectile's fields": [(s, speed, slope, zSpeed, gravity, bounce, fuse) => Object.assign(s.projectiles.launch({ speed: 300, texture: 8 }, s.player), { speed, slope, zSpeed, gravity, bounce, fuse }), 300, 0, 100, 64, 2000, 9],
  "particles.define": [(s, texture, frames, colour, size, endSize, life, speed, rise, spread, gravity, drag, bounce) => s.particles.emit(s.particles.define({ texture, frames, colour, size, endSize, life, speed, rise, spread, gravity, drag, bounce }), X, Y, 2000, 9, 0), 8, 1, 0, 999, 999, 9, 300, 0, 9000, 64, 100, 2000],
  "particles.emit": [(s, ...rest) => [s.particles.define({ gravity: 64 }), s.particles.emit(...rest)], 0, X, Y, 2000, 9, 0],
  addSpriteAt: [(s, ...rest) => s.view.addSpriteAt(...rest), 8, X, Y, 2000, ONE],
  blast: [(s, x, y, radius, z) => engine.blast(s.actors, x, y, radius, nothing, z), X, Y, 2, 2000],
  breakWalls: [(s, ...rest) => engine.breakWalls(s.world, ...rest), X, Y, 2, 2000],
  isClearLine: [(s, ...rest) => engine.isClearLine(s.world.isSolid, ...rest), X, Y, 6000, 6000],
  fieldOfView: [(s, ...rest) => engine.fieldOfView(...rest, s.world.isOpaque, nothing), 1, 1, 5],
  fieldOfViewCone: [(s, ...rest) => engine.fieldOfViewCone(...rest, s.world.isOpaque, nothing), 1, 1, 5, 0, 9000],
  lineOfSight: [(s, ...rest) => engine.lineOfSight(...rest, s.world.isOpaque), 1, 1, 2, 2],
  "lights.add": [(s, ...rest) => s.lights.add(...rest), X, Y, 3, 20],
  "lights.move": [(s, light, x, y) => [s.lights.move(light, x, y), s.lights.set(light, x, y), s.lights.tick(), s.lights.remove(light)], 0, X, Y],
  automap: [(s, radius, x, y) => new engine.Automap(s.world, { radius }).tick({ x, y }), 4, X, Y],
  "automap.draw": [drawn((s, x, y, angle, ...rest) => [s.automap.tick(s.player), s.automap.draw(s.screen, { x, y, angle }, ...rest), s.automap.mark(angle, x, y)]), X, Y, 0, 0, 0, 40, 40, 4],
  drawMap: [drawn((s, ...rest) => [engine.drawMap(s.screen, s.view, ...rest), engine.drawMap({ fill: nothing }, s.view, ...rest)]), 0, 0, 40, 40, 4],
  "view.cast": [drawn((s, x, y, z, angle) => [s.view.cast(s.world, { x, y, z, angle }), s.screen.drawView(s.view, 0, 0)]), X, Y, 0, 0],
  "view's settings": [(s, a, b) => [s.view.look(a, b), s.view.setGlow(a, b), s.view.setFlash(a, b), s.view.facingOf({ x: a, y: b, angle: a }), s.view.readColumn(a, new engine.ColumnHit())], 5, 2000],
  "view.addSprite": [drawn((s, ...rest) => [s.view.addSprite(...rest), s.screen.drawView(s.view, 0, 0)]), 8, X, 6000, ONE, 0],
  "view.addStamp": [drawn((s, ...rest) => [s.view.addStamp(...rest), s.screen.drawView(s.view, 0, 0)]), 8, 0, 0, 16],
  "new View": [(s, width, height, fov) => new engine.View(pack, { width, height, fov }).cast(s.world, s.player), 64, 48, 60],
  drawView: [drawn((s, x, y) => [s.screen.drawView(s.view, x, y), engine.paintFlat(s.screen, s.view, x, y)]), 0, 0],
  fill: [drawn((s, ...rest) => s.screen.fill(...rest)), 1, 0, 0, 9, 9],
  drawText: [drawn((s, ...rest) => engine.drawText(s.screen, "Ab", ...rest)), 0, 0, 1, 1],
  drawNumber: [drawn((s, ...rest) => engine.drawNumber(s.screen, ...rest)), 42, 0, 0, 1, 1],
  drawGlyph: [drawn((s, ...rest) => engine.drawGlyph(s.screen, engine.makeGlyph(["#"]), ...rest)), 0, 0, 1, 1],
  "stage.load": [(s, level) => s.stage.load(level), 0],
  "a plan's start": [(s, x, y, angle) => new engine.Player(build({ spawn: { x, y, angle } })), X, Y, 0],
  "a plan's setting": [(s, width, ambient, fogDistance, border) => build({ width, ambient, fogDistance, border }), 8, 8, 9 * ONE, undefined],
  "a plan's stairs": [(s, x, width, toward, from, to, headroom) => build({ stairs: [{ x, y: 2, width, toward, from, to, headroom }] }), 1, 2, 0, 0, 1024, ONE],
  "a plan's lift": [(s, y, height, floorTo, speed) => build({ lifts: [{ x: 1, y, height, floorTo, speed, repeats: true }] }).tick(), 1, 1, ONE, 128],
  dungeon: [(s, seed, difficulty) => new engine.Dungeon().generate(THEME, seed, difficulty), 1, 2],
  Random: [(s, seed, low, high) => [new engine.Random(seed).between(low, high), new engine.Random(seed).below(low)], 1, 2, 9],
  numbers: [(s, a, b) => [engine.isqrt(a), engine.distance(a, b), engine.atan2(a, b), engine.sin(a), engine.frameOf(a, b, b)], 9, 4],
  Clock: [(s, time) => new engine.Clock().advance(time), 30],
};

const context = vm.createContext();

/** Runs some code that may refuse its numbers, but must say why, and must end. */
function attempt(what, code) {
  try {
    context.code = code;
    vm.runInContext("code()", context, { timeout: 20_000 });
  } catch (error) {
    expect(error, `${what}: ${error.stack}`).to.be.instanceOf(RangeError);
    expect(error.message, what).not.to.match(/call stack|Invalid|allocation/);
    return false;
  }
  return true;
}

describe("any number @slow", () => {
  for (const [name, [call, ...sound]] of Object.entries(CALLS)) {
    it(`is refused or is harmless in ${name}`, () => {
      call(play(), ...sound);
      for (let i = 0; i < sound.length; i++) {
        for (const number of NUMBERS) {
          const what = `${number} as number ${i + 1}`;
          const s = play();
          attempt(what, () => call(s, ...sound.with(i, number)));
          const playsOn = attempt(what, () => {
            for (let tick = 0; tick < 3; tick++) {
              s.stage.tick(Button.Forward | Button.Jump);
            }
            s.stage.draw();
          });
          // A player's settings are fields, so it is the next tick that refuses them.
          if (!playsOn && name === "player's settings") continue;
          expect(playsOn, `playing on after ${what}`).to.equal(true);
          for (const body of [s.player, ...inPlay(s.actors)]) {
            const place = [body.x, body.y, body.z];
            expect(place.every(Number.isInteger), what).to.equal(true);
            expectOutOfWalls(s.world.isSolid, body);
          }
        }
      }
    });
  }
});
