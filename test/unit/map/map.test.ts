import { expect } from "chai";
import {
  Automap,
  ColumnHit,
  Frame,
  HASH_SEED,
  KEY_COLOURS,
  MAP_FILLS,
  MapColour,
  ONE,
  TileKind,
  View,
  buildLevel,
  drawMap,
  fieldOfView,
} from "../../../src/index.js";
import {
  planOf,
  poseOf,
  randomMap,
  seeded,
  testPack,
  worldOf,
} from "../../support/levels.js";

const pack = testPack();
const nobody = () => false;
const UNTOUCHED = 0x1234;
const MIXED = {
  "#": 0.2,
  D: 0.02,
  1: 0.01,
  2: 0.01,
  G: 0.02,
  P: 0.02,
  W: 0.02,
};
const LETTERS = new Map([
  [MapColour.Unknown, "?"],
  [MapColour.Wall, "#"],
  [MapColour.Floor, "."],
  [MapColour.Door, "D"],
  [MapColour.Grate, "G"],
  [KEY_COLOURS[0], "1"],
  [KEY_COLOURS[1], "2"],
  [MapColour.Player, "@"],
  [MapColour.Ray, "*"],
]);

/** Draws in a box that is 3 pixels inside a frame, and checks that just the box is covered. */
function drawn(width, height, draw) {
  const frame = new Frame(width + 6, height + 6);
  frame.pixels.fill(UNTOUCHED);
  let fills = 0;
  const surface = {
    fill(colour, x, y, w, h) {
      if (!(x >= 3 && y >= 3 && x + w <= width + 3 && y + h <= height + 3)) {
        expect.fail(`a fill at (${x}, ${y}) leaves the box`);
      }
      fills++;
      frame.fill(colour, x, y, w, h);
    },
  };
  draw(surface, 3, 3, width, height);
  const rows = Array.from({ length: height }, (_, y) => {
    const start = (y + 3) * frame.width + 3;
    const pixels = frame.pixels.subarray(start, start + width);
    if (pixels.includes(UNTOUCHED)) expect.fail(`row ${y} is not covered`);
    return Array.from(pixels, (colour) => LETTERS.get(colour) ?? "o").join("");
  });
  return { rows, fills };
}

function viewOf(world, pose = world.level.spawn) {
  const view = new View(pack);
  view.cast(world, pose);
  return view;
}

const mapOf = (view, width, height, ...rest) =>
  drawn(width, height, (surface, ...box) =>
    drawMap(surface, view, ...box, ...rest),
  );
const automapOf = (automap, pose, width, height, ...rest) =>
  drawn(width, height, (surface, ...box) =>
    automap.draw(surface, pose, ...box, ...rest),
  );

/** The top left pixel of each cell. */
const cellsOf = ({ rows }, scale) =>
  rows
    .filter((_, y) => y % scale === 0)
    .map((row) => row.replace(new RegExp(`(.).{${scale - 1}}`, "g"), "$1"))
    .join(" ");

/** Each pixel that is not the player's or a ray's must have the letter of its cell. */
function expectCells({ rows }, map, pose, scale, letterAt) {
  const origin = (box, cells, focus) =>
    cells * scale <= box
      ? Math.floor((box - cells * scale) / 2)
      : Math.min(
          0,
          Math.max(
            box - cells * scale,
            (box >> 1) - Math.floor((focus * scale) / ONE),
          ),
        );
  const originX = origin(rows[0].length, map[0].length, pose.x);
  const originY = origin(rows.length, map.length, pose.y);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const letter = letterAt(
        Math.floor((x - originX) / scale),
        Math.floor((y - originY) / scale),
      );
      if (row[x] !== letter && !"@*".includes(row[x])) {
        expect.fail(`(${x}, ${y}) is not ${letter} in\n${rows.join("\n")}`);
      }
    }
  });
  const eyeRow = rows[originY + Math.floor((pose.y * scale) / ONE)];
  expect(eyeRow[originX + Math.floor((pose.x * scale) / ONE)]).to.equal("@");
}

const looksLike = (letter) => ({ "@": ".", P: "#", W: "#" })[letter] ?? letter;

function floorIn(world, random) {
  for (;;) {
    const x = random() * (world.level.width - 0.01);
    const y = random() * (world.level.height - 0.01);
    const pose = poseOf(x, y, random() * 360);
    if (world.kindAt(pose.x >> 12, pose.y >> 12) === TileKind.Floor)
      return pose;
  }
}

describe("drawMap", () => {
  it("shows each cell as it is, for any box, scale and scroll", () => {
    const view = new View(pack);
    for (let seed = 1; seed <= 30; seed++) {
      const random = seeded(seed);
      const pick = (count) => 1 + Math.floor(random() * count);
      const map = randomMap(
        random,
        pick(40),
        pick(40),
        seed % 2 ? MIXED : { "#": 0.02 },
      );
      const world = worldOf(map);
      const [width, height, scale] = [pick(90), pick(70), pick(9)];
      for (let i = 0; i < 5; i++) {
        view.cast(world, floorIn(world, random));
        expectCells(
          mapOf(view, width, height, scale, Infinity),
          map,
          view,
          scale,
          (x, y) => looksLike(map[y]?.[x] ?? "?"),
        );
      }
    }
  });

  it("fits a level to its box if it can, and scrolls if not", () => {
    const map = Array(20).fill("#" + ".".repeat(29));
    const view = viewOf(worldOf(map), poseOf(20.5, 9.5));
    const letterAt = (x, y) => map[y]?.[x] ?? "?";
    expectCells(mapOf(view, 320, 240), map, view, 10, letterAt);
    expectCells(mapOf(view, 64, 64), map, view, 4, letterAt);
  });

  it("draws the player as a disc", () => {
    const { rows } = mapOf(viewOf(worldOf("@"), poseOf(0.5, 0.5)), 48, 48);
    rows.forEach((row, y) => {
      const disc = Array.from(
        row,
        (_, x) => Math.hypot(x - 24, y - 24) <= 12.5,
      );
      expect(Array.from(row, (letter) => letter === "@")).to.deep.equal(disc);
    });
  });

  it("fans rays over the field of view, as far as the walls", () => {
    const map = ["#########", ...Array(9).fill("#.......#"), "#########"];
    const view = viewOf(worldOf(map), poseOf(2.5, 5.5, 10));
    for (const maxFills of [MAP_FILLS, Infinity]) {
      const { rows } = mapOf(view, 180, 220, 20, maxFills);
      const dots = rows.flatMap((row, y) =>
        [...row.matchAll(/\*/g)].map(({ index }) => [index, y]),
      );
      const turns = dots
        .filter(([x]) => x > 100)
        .map(([x, y]) => (Math.atan2(y - 110, x - 50) * 180) / Math.PI);
      expect(Math.min(...turns)).to.be.closeTo(-20, 1.5);
      expect(Math.max(...turns)).to.be.closeTo(40, 1.5);
      expect(Math.max(...dots.map(([x]) => x))).to.equal(159);
      const hit = new ColumnHit();
      view.readColumn(0, hit);
      expect(rows[Math.floor((hit.y * 20) / ONE)][159]).to.equal("*");
    }
  });

  it("follows doors and walls that move, and a new level", () => {
    const world = worldOf("#D### #.P.. #W###");
    const view = viewOf(world, poseOf(1.5, 1.5));
    expect(cellsOf(mapOf(view, 80, 48), 16)).to.equal("#D### #.#.. #####");
    world.openDoor(1, 0, 0);
    world.use(view, 0, nobody);
    world.breakWall(1, 2);
    for (let i = 0; i < 70; i++) world.tick(nobody);
    view.cast(world, poseOf(1.5, 1.5, 180));
    expect(cellsOf(mapOf(view, 80, 48), 16)).to.equal("#o### #...# #.###");
    world.load(buildLevel(planOf("##G## #.... #####")));
    view.cast(world, view);
    expect(cellsOf(mapOf(view, 80, 48), 16)).to.equal("##G## #.... #####");
  });

  it("zooms in rather than pass its fills, on the largest and busiest level", () => {
    const random = seeded(3);
    const map = randomMap(random, 512, 512, { "#": 0.1 });
    map[511] = map[511].slice(0, -1) + ".";
    const world = worldOf(map);
    for (const pose of [world.level.spawn, poseOf(511.9, 511.9, 225)]) {
      const view = viewOf(world, pose);
      for (const most of [48, 100, MAP_FILLS]) {
        expect(mapOf(view, 320, 240, 1, most).fills).to.be.at.most(most);
      }
      const picture = mapOf(view, 320, 240);
      expect(picture.fills).to.be.within(100, MAP_FILLS);
      const walls = picture.rows[0].slice(1, -1).match(/(?<=\.)#+(?=\.)/g);
      const scale = Math.min(...walls.map((wall) => wall.length));
      expectCells(picture, map, view, scale, (x, y) => looksLike(map[y][x]));
    }
  });

  it("keeps a zoom that it needed, until it is given another box", () => {
    const busy = randomMap(seeded(2), 60, 60, { "#": 0.3 });
    const map = busy.map(
      (row) => row + ".".repeat(200) + "#" + ".".repeat(100),
    );
    const world = worldOf(map);
    const view = viewOf(world);
    mapOf(view, 200, 150, 2);
    view.cast(world, poseOf(255.5, 30.5, 180));
    const wallWidth = (width) =>
      mapOf(view, width, 150, 2).rows[20].match(/#+/)[0].length;
    expect(wallWidth(200)).to.be.above(2);
    expect(wallWidth(201)).to.equal(2);
  });

  it("reads only the part of a large level that is in its box", () => {
    const world = worldOf(randomMap(seeded(5), 256, 256, { "#": 0.1 }));
    const view = viewOf(world);
    let reads = 0;
    for (const table of ["owners", "sides"]) {
      world.level[table] = new Proxy(world.level[table], {
        get: (target, key) => (reads++, target[key]),
      });
    }
    mapOf(view, 64, 64);
    // The box shows at most 17 cells a side, in a window of at most 24.
    expect(reads).to.be.within(1, 24 * 24 * 3);
  });

  it("draws nothing in an empty box, and needs a view that has been cast", () => {
    const surface = { fill: () => expect.fail("it drew") };
    drawMap(surface, viewOf(worldOf("@")), 0, 0, 0, 10);
    expect(() => drawMap(surface, new View(pack), 0, 0, 9, 9)).to.throw(
      "has not been cast",
    );
  });
});

describe("Automap", () => {
  it("shows what has been seen, with locks coloured and secrets kept", () => {
    const world = worldOf(`
      #####2###
      #..P...1.
      #..##W###
      #########`);
    const automap = new Automap(world);
    const pose = poseOf(5.5, 1.5, 90);
    const picture = () => cellsOf(automapOf(automap, pose, 9 * 24, 4 * 24), 24);
    expect(picture()).to.equal("????????? ????????? ????????? ?????????");
    automap.settle(pose);
    expect(picture()).to.equal("???##2##? ???#...1? ???#####? ?????????");
  });

  it("looks through a door that opens while the player stands still", () => {
    const world = worldOf("##### @.D.. #####");
    const automap = new Automap(world);
    automap.settle(world.level.spawn);
    expect(automap.hasSeen(4, 1)).to.equal(false);
    world.openDoor(2, 1, 0);
    for (let i = 0; i < 22; i++) {
      world.tick(nobody);
      automap.tick(world.level.spawn);
    }
    expect(automap.hasSeen(4, 1)).to.equal(true);
  });

  it("holds and draws just the fields of view that it was given", () => {
    for (let seed = 1; seed <= 30; seed++) {
      const random = seeded(seed);
      const pick = (count) => 1 + Math.floor(random() * count);
      const map = randomMap(
        random,
        pick(50),
        pick(14),
        seed % 2 ? MIXED : { "#": 0.04 },
      );
      const world = worldOf(map);
      const radius = pick(12);
      const automap = new Automap(world, { radius });
      const seen = new Set();
      const [width, height, scale] = [pick(130), pick(70), 3 + pick(6)];
      for (let i = 0; i < 4; i++) {
        const pose = floorIn(world, random);
        automap.settle(pose);
        fieldOfView(
          pose.x >> 12,
          pose.y >> 12,
          radius,
          world.isOpaque,
          (x, y) => seen.add(`${x},${y}`),
        );
        expectCells(
          automapOf(automap, pose, width, height, scale),
          map,
          pose,
          scale,
          (x, y) =>
            seen.has(`${x},${y}`) ? looksLike(map[y]?.[x] ?? "#") : "?",
        );
        const x = pick(map[0].length) - 1;
        expect(map.map((_, y) => automap.hasSeen(x, y))).to.deep.equal(
          map.map((_, y) => seen.has(`${x},${y}`)),
        );
      }
    }
  });

  it("looks at few cells in a tick, and at none once it has seen all", () => {
    const world = worldOf(Array(30).fill(".".repeat(30)));
    const { isOpaque } = world;
    let tests = 0;
    world.isOpaque = (x, y) => (tests++, isOpaque(x, y));
    const automap = new Automap(world, { radius: 99 });
    const counts = Array.from({ length: 120 }, () => {
      tests = 0;
      automap.tick(poseOf(15, 15));
      return tests;
    });
    expect(Math.max(...counts)).to.be.within(1, 20);
    expect(counts.at(-1)).to.equal(0);
    expect([3, 2].map((x) => automap.hasSeen(x, 15))).to.deep.equal([
      true,
      false,
    ]);
  });

  it("leaves no gap beside a path, however fast it is walked", () => {
    const world = worldOf(Array(9).fill(".".repeat(30)));
    const automap = new Automap(world);
    for (let x = 0; x < 30; x++) automap.tick(poseOf(x, 4));
    for (let x = 0; x < 30; x++) {
      expect([3, 4, 5].every((y) => automap.hasSeen(x, y))).to.equal(true);
    }
  });

  it("marks only places that have been seen, in the game's own key colours", () => {
    const world = worldOf("@.1..");
    const automap = new Automap(world, { keyColours: [KEY_COLOURS[1]] });
    automap.settle(world.level.spawn);
    const { rows } = drawn(40, 8, (surface, ...box) => {
      automap.draw(surface, poseOf(0.5, 0.5, 180), ...box);
      for (const x of [1.5, 3.5, -9])
        automap.mark(MapColour.Grate, x * ONE, ONE / 2);
    });
    expect(rows[4].slice(8)).to.equal(
      "..GGGG.." + "2".repeat(8) + "?".repeat(16),
    );
  });

  it("stays within its fills, however ragged the seen part is", () => {
    const random = seeded(9);
    const world = worldOf(randomMap(random, 80, 60, MIXED));
    const automap = new Automap(world);
    for (let i = 0; i < 60; i++) automap.settle(floorIn(world, random));
    const { fills } = automapOf(automap, world.level.spawn, 320, 240);
    expect(fills).to.be.within(50, MAP_FILLS);
  });

  it("has a hash that follows what is seen, and forgets with each level, in the same memory", () => {
    const world = worldOf(Array(20).fill(".".repeat(40)));
    const automap = new Automap(world);
    const { words } = automap.seen;
    const hashes = [automap.hash(HASH_SEED)];
    for (const x of [1, 38, 38]) {
      automap.settle(poseOf(x, 1));
      hashes.push(automap.hash(HASH_SEED));
    }
    expect(new Set(hashes).size).to.equal(3);
    automap.tick(poseOf(20, 19));
    world.load(buildLevel(planOf("...")));
    automap.tick(poseOf(-5, 0));
    expect(automap.hasSeen(1, 0)).to.equal(false);
    expect(automap.hash(HASH_SEED)).to.equal(
      new Automap(world).hash(HASH_SEED),
    );
    expect(automap.seen.words).to.equal(words);
  });
});
