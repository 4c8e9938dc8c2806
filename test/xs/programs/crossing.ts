/** A game's own kernels, given all that script can give. Each outcome must be Node's. */
import {
  type Band,
  Button,
  Hit,
  ONE,
  Pack,
  type Particles,
  Random,
  Records,
  Stage,
  type View,
  type World,
  castRay,
  idiv,
  rgb,
} from "../../../src/index.js";

interface Body {
  x: number;
  speed: number;
  isAwake: boolean;
}

class Spark {
  life = 5;
  isLit = true;
}

class Counter {
  count = 0;

  /** @kernel */
  add(by = 1, isTwice = false): number {
    return (this.count += isTwice ? by * 2 : by);
  }

  /** @kernel */
  readonly isOver = (limit: number): boolean => this.count > limit;
}

interface Link {
  value: number;
  next: Link | undefined;
}

/** It has no loop, so its record is used in place. @kernel */
function step(body: Body): number {
  if (body.isAwake) body.x += body.speed;
  return body.x;
}

/** It has a loop, so its record is copied. @kernel */
function run(mover: { x: number; speed: number; laps: number }, laps: number) {
  for (let i = 0; i < laps; i++) mover.x += mover.speed;
  mover.laps = laps;
}

/** @kernel */
function follow(leader: Body, all: Body[]): Body | undefined {
  let last: Body | undefined;
  for (const each of all) {
    each.x = leader.x++;
    if (each !== leader) last = each;
  }
  return last;
}

/** @kernel */
function sum(words: Int16Array, to: number, total: { sum: number }): void {
  for (let i = 0; i < to; i++) total.sum += words[i];
}

/** @kernel */
function lengthOf({ next }: Link): number {
  let count = 1;
  for (let link = next; link; link = link.next) count++;
  return count;
}

/** @kernel */
function burn(sparks: Records<Spark>, at: number): void {
  const spark = sparks.at(at);
  spark.isLit = --spark.life > 3;
}

/** @kernel */
function share(total: number, ways: number): number {
  if (total < 0) throw new TypeError(`${total} is "100%" short`);
  return idiv(total, ways);
}

/** @kernel */
function look(world: World, view: View, random: Random, angle: number): number {
  const hit = new Hit();
  castRay(world, view.x, view.y, angle, hit);
  view.addSprite(1, (view.x + hit.x) >> 1, (view.y + hit.y) >> 1, ONE >> 2);
  const isSolid = world.isSolid(hit.cellX, hit.cellY);
  return isSolid ? hit.distance + random.between(1, 6) : world.floorAt(1, 1);
}

/** @kernel */
function paintDots(
  band: Band,
  style: { size: number },
  dots: Body[],
  shades: Uint16Array,
) {
  const random = new Random(3);
  for (const { x } of dots) {
    band.fill(shades[x & 1], x, random.below(40), style.size, style.size);
  }
}

/** @kernel */
function paintSparks(band: Band, sparks: Records<Spark>) {
  for (const { life } of sparks) band.fill(0xffff, life * 3, life, 2, 2);
}

/** @kernel */
function burst(particles: Particles, kind: number, view: View): number {
  particles.emit(kind, view.x, view.y, ONE >> 1, 5);
  return particles.count;
}

function paintInScript(band: Band, colour: number): void {
  band.fill(colour, -5, 3, 20, 100);
}

export default function (rig) {
  const attempt = (name, call) => {
    let outcome;
    try {
      outcome = JSON.stringify(call());
    } catch (error) {
      outcome = `${error.name}${error instanceof RangeError || /short/.test(error.message) ? `: ${error.message}` : ""}`;
    }
    rig.report(name, outcome);
  };
  const body = (x) => ({ x, speed: 2, isAwake: true });

  for (const [name, move] of Object.entries({
    "in place": step,
    copied: (each) => run(each, 1),
  })) {
    const moved = (each) => (move(each), each.x);
    attempt(`${name}: plain`, () => moved(body(1)));
    attempt(`${name}: another order`, () =>
      moved({ isAwake: 1, speed: 2, x: 1 }),
    );
    attempt(`${name}: fractions`, () => moved({ ...body(1.5), speed: 0.5 }));
    attempt(`${name}: text`, () =>
      moved({ ...body("1"), speed: { valueOf: () => 2 } }),
    );
    attempt(`${name}: missing`, () => moved({ isAwake: true }));
    attempt(`${name}: inherited`, () => moved(Object.create(body(1))));
    attempt(`${name}: proxy`, () => moved(new Proxy(body(1), {})));
    attempt(`${name}: frozen`, () => moved(Object.freeze(body(1))));
    attempt(`${name}: nothing`, () => move(undefined));
    attempt(`${name}: getter`, () =>
      moved({
        x: 1,
        isAwake: true,
        get speed() {
          // It allocates, and calls a kernel in the middle of another.
          const other = body(`${"0".repeat(5000)}`);
          run(other, 1);
          return other.x;
        },
      }),
    );
    attempt(`${name}: setter`, () => {
      let kept = 1;
      return moved({
        ...body(0),
        get x() {
          return kept;
        },
        set x(value) {
          kept = value * 10;
        },
      });
    });
    attempt(`${name}: getter throws`, () =>
      moved({
        ...body(1),
        get speed() {
          throw new RangeError("no speed");
        },
      }),
    );
  }
  attempt("unassigned", () => {
    const mover = body(1.5);
    run(mover, 0);
    return [mover.x, mover.laps];
  });

  attempt("an item is also an argument", () => {
    const all = [body(1), body(5), body(9)];
    return [all.indexOf(follow(all[1], all)), all.map(({ x }) => x)];
  });
  attempt("no item", () => [follow(body(1), []) === undefined]);
  attempt("a hole", () => follow(body(1), new Array(2)));
  attempt("chain", () => lengthOf({ next: { next: { next: undefined } } }));

  const words = Int16Array.of(1, 2, 3, 4);
  const summed = (array, to) => {
    const total = { sum: 0 };
    attempt("sum", () => (sum(array, to, total), true));
    return total.sum;
  };
  attempt("part of a buffer", () => summed(words.subarray(1), 2.9));
  attempt("past the end", () => summed(words, 5));
  attempt("wrong array", () => summed(new Int8Array(4), 1));
  attempt("no array", () => summed([1], 1));

  const sparks = new Records(Spark, 2);
  attempt("records", () => {
    sparks.at(0).life = 4;
    burn(sparks, 0);
    burn(sparks, 1);
    return [...sparks].map(({ life, isLit }) => [life, isLit]);
  });
  attempt("no such record", () => burn(sparks, 2));

  const counter = new Counter();
  const { isOver } = counter;
  attempt("methods", () => [
    counter.add(),
    counter.add(undefined, 1),
    counter.add(2.5),
    isOver(4),
    isOver(5),
  ]);
  attempt("thrown", () => share(-7, 1));
  attempt("zero divisor", () => share(7, 0));

  const pack = new Pack(rig.file("pack"));
  const screen = rig.openScreen(64, 48);
  screen.pack = pack;
  const stage = new Stage({ pack, screen });
  const { world, view, player, actors } = stage;
  const drawn = (over) => (stage.draw(over), rig.hashPixels(1));
  attempt("before a cast", () => view.addSprite(1, ONE, ONE));
  attempt("the engine", () => {
    stage.cast();
    const random = new Random(5);
    const lengths = [-900, 0, 900].map((by) =>
      look(world, view, random, player.angle + by),
    );
    return [lengths, random.state, view.scene.spriteCount];
  });
  attempt("a burst", () => {
    const count = burst(stage.particles, stage.particles.define({}), view);
    stage.particles.clear();
    return count;
  });
  attempt("odd cells", () =>
    [-0.5, 1.5, NaN, "1", 2 ** 32].map((x) => world.isSolid(x, 1)),
  );
  attempt("size in tiles", () => view.addSprite(1, ONE, ONE, 0.5));
  attempt("a plain hit", () => {
    const hit = {};
    castRay(world, player.x, player.y, 0, hit);
    return Object.entries(hit).sort();
  });
  attempt("a point that sees", () =>
    actors.sees({ x: player.x + ONE, y: player.y }, 4 * ONE),
  );
  attempt("a speed that is a getter", () => {
    Object.defineProperty(player, "walkSpeed", {
      get: () => (world.floorAt(1, 1) ? 1 : 100),
    });
    const { x, y } = player;
    stage.tick(Button.Forward);
    return Math.abs(player.x - x) + Math.abs(player.y - y);
  });

  attempt("painters", () =>
    drawn(() => {
      const style = { size: 3 };
      const dots = [body(2), body(15), body(31)];
      const shades = Uint16Array.of(rgb(255, 0, 0), rgb(0, 255, 0));
      screen.paint(paintDots, 4, 2, 40, 44, style, dots, shades);
      screen.paint(paintInScript, 50, 10, 30, 20, rgb(0, 0, 255));
      screen.paint(paintSparks, 0, 0, 64, 48, sparks);
      // A field has been taken by now, and an array and a list have not.
      style.size = 9;
      dots[0].x = 8;
      shades[1] = rgb(255, 255, 0);
    }),
  );
  attempt("a cast in an area", () =>
    drawn(() => view.cast(world, { ...player, angle: 9000 })),
  );
  attempt("a sprite in an area", () =>
    drawn(() => look(world, view, new Random(), player.angle)),
  );
  attempt("the next area", () => drawn() !== 0);
  attempt("a radius that is text", () => {
    player.radius = "700";
    stage.tick(Button.Forward);
  });
}
