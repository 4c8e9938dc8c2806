import { expect } from "chai";
import { Choice, Mode } from "../../../demo/modes.js";
import { FIRST_ENDLESS, FULL_HEALTH } from "../../../demo/quest.js";
import { Sounds } from "../../../demo/sounds.js";
import {
  Button,
  ONE,
  Random,
  Restored,
  TileKind,
  cellOf,
  withTurn,
} from "../../../src/index.js";
import { createBot } from "../../demo/bot.js";
import { choose } from "../../demo/hands.js";
import { playUntil, switchOn } from "../../demo/play.js";
import { poseOf } from "../../support/levels.js";

const { Forward } = Button;

function begin(chapter, bombs = 0) {
  const { app, machine } = switchOn();
  app.start(chapter, 0, bombs, 0);
  return { app, machine, quest: app.quest, stage: app.quest.stage };
}

describe("the demo", () => {
  it("starts the level afresh after death", () => {
    const { app, machine, quest, stage } = begin(0);
    const fresh = quest.stage.hash();
    stage.player.place(poseOf(10.5, 9.5, 0));
    playUntil(
      app,
      () => 0,
      () => app.mode === Mode.Dead,
      2000,
    );
    expect(machine.sounds.at(-1)).to.equal(Sounds.death);
    playUntil(
      app,
      () => 0,
      () => app.menu.isOpen,
    );
    const presses = choose(machine, app.menu, Choice.TryAgain);
    playUntil(
      app,
      () => presses.shift(),
      () => app.mode === Mode.Playing,
      60,
    );
    expect([quest.health, quest.stage.hash()]).to.eql([FULL_HEALTH, fresh]);
  });

  it("goes on alike from a bookmark, in a chapter or in a generated level @slow", () => {
    for (const chapter of [0, FIRST_ENDLESS + 1]) {
      const { app, machine, stage } = begin(chapter, 3);
      const bot = createBot(app, machine);
      playUntil(app, bot, () => stage.ticks === 300);
      const { app: other } = switchOn();
      expect(other.resume(app.bookmark())).to.equal(Restored.Whole);
      for (let tick = 0; tick < 200; tick++) {
        const input = bot();
        for (const one of [app, other]) one.tick(input);
      }
      expect(other.stage.hash()).to.equal(stage.hash());
    }
  });

  it("says which key a door needs", () => {
    const { app, quest, stage } = begin(1);
    for (const [pose, colour] of [
      [poseOf(17.5, 13.5, 0), "gold"],
      [poseOf(11.5, 5.5, 270), "blue"],
    ]) {
      stage.player.place(pose);
      [Button.Use, 0].forEach((input) => app.tick(input));
      expect(`${Buffer.from(quest.message.bytes)}`).to.include(`${colour} key`);
    }
  });

  it("plays each level's tune, and effects more faintly from afar", () => {
    const { app, machine, quest, stage } = begin(0);
    const volumes = new Map();
    machine.play = (sound, volume) => volumes.set(sound, volume);
    for (const chapter of [0, 1, 2]) app.start(chapter, 0, 0, 0);
    expect([...volumes.keys()]).to.include.members(app.music);

    const [near, far] = [1, 5].map((tiles) => {
      app.start(0, 0, 0, 0);
      stage.spawn(
        "skeleton",
        stage.player.x,
        stage.player.y - tiles * ONE,
        ONE * 4,
      );
      quest.tick(0);
      return volumes.get(Sounds.alert);
    });
    expect(far).to.be.within(1, near / 1.5);
  });

  it("keeps the king on his dais, which only the lift reaches", () => {
    const { app, quest, stage } = begin(2);
    const { player, actors } = stage;
    const king = actors.list.find((actor) => actor.health > 10);
    const hold = (input, ticks) => {
      for (; ticks > 0; ticks--, quest.health = FULL_HEALTH) app.tick(input);
    };
    player.place(poseOf(9.5, 5.5, 270));
    hold(Forward | Button.Jump, 100);
    hold(0, 200);
    expect([player.z, king.z]).to.eql([0, ONE]);
    player.place(poseOf(11.5, 6.5, 270));
    hold(Forward, 70);
    expect(player.z).to.be.at.least(ONE);
  });

  it("has secrets that can all be opened and entered @slow", () => {
    // prettier-ignore
    const TOURS = [
      [["go", 3, 7], ["go", 2, 8], ["push", 2, 9], ["hold", 0, 70], ["go", 1, 12], ["go", 15, 6], ["bomb", 18, 6], ["go", 19, 6]],
      [["go", 2, 13], ["push", 2, 14], ["hold", 0, 70], ["go", 1, 17], ["go", 2, 5], ["go", 20, 5], ["go", 12, 3], ["go", 11, 2], ["bomb", 8, 2], ["go", 5, 2]],
      [["go", 2, 17], ["push", 2, 18], ["hold", 0, 70], ["go", 1, 21], ["go", 1, 12], ["go", 18, 15], ["bomb", 18, 18], ["go", 18, 20]],
    ];
    TOURS.forEach((tour, chapter) => {
      const { app, machine, quest, stage } = begin(chapter, 4);
      const [, x, y] = tour.at(-1);
      const { player } = stage;
      const isThere = () => cellOf(player.x) === x && cellOf(player.y) === y;
      playUntil(app, createBot(app, machine, TOURS), isThere, 8000);
      expect([quest.secretsFound, quest.secretsLeft]).to.eql([2, 0]);
    });
  });
});

describe("the demo's endless mode", () => {
  it("goes ever deeper, through different levels with steps @slow", () => {
    const { app, machine, quest, stage } = begin(FIRST_ENDLESS);
    const bot = createBot(app, machine);
    const maps = new Set();
    for (let depth = 1; depth <= 3; depth++) {
      const heights = new Set();
      playUntil(app, bot, () => quest.depth === depth);
      maps.add(stage.level.cells.join());
      playUntil(
        app,
        () => (heights.add(stage.player.z), bot()),
        () => app.mode === Mode.Cleared,
      );
      expect(heights.size).to.be.above(1);
    }
    expect(maps.size).to.equal(3);
  });

  it("survives 100,000 random ticks with nobody inside a wall @slow", () => {
    const { app, machine } = switchOn({ width: 240, height: 135 });
    const { quest } = app;
    const { world, actors, player } = quest.stage;
    const random = new Random(1);
    const visited = new Set();
    machine.screen.drawView = () => {};

    /** Tries the middle of a body, and four points just inside its edge. */
    const isInWall = ({ x, y, radius }) =>
      [
        [0, 0],
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ].some(([dx, dy]) =>
        world.isSolid(
          cellOf(x + dx * (radius - 2)),
          cellOf(y + dy * (radius - 2)),
        ),
      );

    let input = 0;
    let doorways = 0;
    for (let tick = 0, level = 0; tick < 100_000; tick++) {
      if (tick % 2000 === 0 || app.mode !== Mode.Playing) {
        app.start(level % 15, 0, 9, 0);
        quest.stage.keys = 3;
        quest.seed = ++level;
      }
      if (random.chance(12)) {
        const buttons =
          random.below(1 << 13) &
          ~(random.chance(90) ? Button.Map | Button.Special : Button.Map);
        const walking = random.chance(75)
          ? (buttons | Forward) & ~Button.Back
          : buttons;
        input = withTurn(
          walking,
          random.chance(10) ? random.between(-3000, 3000) : 0,
        );
      }
      app.tick(input);
      if (tick % 20 === 0) app.draw();

      const [x, y] = [cellOf(player.x), cellOf(player.y)];
      visited.add(level * 1024 + y * 32 + x);
      if (world.kindAt(x, y) === TileKind.Door) doorways++;
      const stuck = [player, ...actors.list.slice(0, actors.count)].find(
        isInWall,
      );
      if (stuck)
        expect.fail(
          `level ${level}, tick ${tick}: in a wall at ${stuck.x},${stuck.y}`,
        );
    }
    // Random buttons that went nowhere would prove nothing.
    expect(visited.size).to.be.above(1500);
    expect(doorways).to.be.above(200);
    expect(machine.sounds).to.include.members([
      Sounds.blast,
      Sounds.slain,
      Sounds.hurt,
      Sounds.hex,
    ]);
  });
});
