import { expect } from "chai";
import {
  Automap,
  ColumnHit,
  Frame,
  HASH_SEED,
  KEY_COLOURS,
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
function lettersOf(width, height, draw) {
  const frame = new Frame(width + 6, height + 6);
  frame.pixels.fill(UNTOUCHED);
  draw(frame, 3, 3, width, height);
  const covered = frame.pixels.filter((pixel) => pixel !== UNTOUCHED);
  expect(covered.length).to.equal(width * height);
  return Array.from({ length: height }, (_, y) => {
    const start = (y + 3) * frame.width + 3;
    const pixels = frame.pixels.subarray(start, start + width);
    if (pixels.includes(UNTOUCHED)) expect.fail(`row ${y} is not covered`);
    return Array.from(pixels, (colour) => LETTERS.get(colour) ?? "o").join("");
  });
}

/** A map as a device paints it, a few columns at a time, and as fills draw it. Only the number of rays may differ. */
function drawn(width, height, draw) {
  const rows = lettersOf(width, height, (frame, ...box) => {
    for (let x = 0; x < frame.width; x += 7) {
      frame.begin(x, 0, 7, frame.height);
      draw(frame, ...box);
      frame.end();
    }
  });
  const filled = lettersOf(width, height, (frame, ...box) =>
    draw({ fill: (...all) => frame.fill(...all) }, ...box),
  );
  const differs = (letter, x, y) =>
    letter !== filled[y][x] && (letter !== "*" || Math.min(width, height) < 64);
  const row = rows.findIndex((row, y) =>
    [...row].some((letter, x) => differs(letter, x, y)),
  );
  expect(row, "the first row that differs").to.equal(-1);
  return { rows, filled };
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
          mapOf(view, width, height, scale),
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
    for (const rows of Object.values(mapOf(view, 180, 220, 20))) {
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

  it("draws a door that the game has locked as a plain one", () => {
    const world = worldOf("@.D");
    world.lockDoor(2, 0);
    const view = viewOf(world, poseOf(0.5, 0.5, 180));
    expect(cellsOf(mapOf(view, 48, 16), 16)).to.equal("..D");
  });

  it("keeps its scale on the largest and busiest level, and takes no fills", () => {
    const map = randomMap(seeded(3), 512, 512, { "#": 0.1 });
    map[511] = map[511].slice(0, -1) + ".";
    const world = worldOf(map);
    const view = viewOf(world, poseOf(511.9, 511.9, 225));
    const letterAt = (x, y) => looksLike(map[y][x]);
    expectCells(mapOf(view, 160, 120, 1), map, view, 1, letterAt);
    const frame = new Frame(64, 64);
    frame.fill = () => expect.fail("it filled");
    drawMap(frame, view, 0, 0, 64, 64);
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
    automap.tick(pose);
    expect(picture()).to.equal("???##2##? ???#...1? ???#####? ?????????");
  });

  it("looks through a door that opens while the player stands still", () => {
    const world = worldOf("##### @.D.. #####");
    const automap = new Automap(world);
    automap.tick(world.level.spawn);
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
        automap.tick(pose);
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

  it("keeps up with a runner", () => {
    const world = worldOf(Array(17).fill(".".repeat(40)));
    const automap = new Automap(world);
    for (let x = 0; x < 30; x++) {
      automap.tick(poseOf(x, 8));
      const ends = [
        [x + 8, 8],
        [x, 0],
        [x, 16],
        [x + 9, 8],
      ];
      const seen = ends.map((cell) => automap.hasSeen(...cell));
      expect(seen).to.deep.equal([true, true, true, false]);
    }
  });

  it("marks only places that have been seen, in the game's own key colours", () => {
    const world = worldOf("@.1..");
    const automap = new Automap(world, { keyColours: [KEY_COLOURS[1]] });
    automap.tick(world.level.spawn);
    const { rows } = drawn(40, 8, (surface, ...box) => {
      automap.draw(surface, poseOf(0.5, 0.5, 180), ...box);
      for (const x of [1.5, 3.5, -9])
        automap.mark(MapColour.Grate, x * ONE, ONE / 2);
    });
    expect(rows[4].slice(8)).to.equal(
      "..GGGG.." + "2".repeat(8) + "?".repeat(16),
    );
  });

  it("has a hash that follows what is seen, and forgets with each level, in the same memory", () => {
    const world = worldOf(Array(20).fill(".".repeat(40)));
    const automap = new Automap(world);
    const { seen } = automap.viewport;
    const hashes = [automap.hash(HASH_SEED)];
    for (const x of [1, 38, 38]) {
      automap.tick(poseOf(x, 1));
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
    expect(automap.viewport.seen).to.equal(seen);
  });
});
