import { expect } from "chai";
import { Mode } from "../../../demo/display.js";
import { poseOf } from "../../support/levels.js";
import { FULL_HEALTH } from "../../../demo/hero.js";
import { SAVE_NAME, Saved } from "../../../demo/progress.js";
import { FIRST_ENDLESS_STAGE } from "../../../demo/quest.js";
import { Sounds } from "../../../demo/sounds.js";
import {
  Button,
  Random,
  TileKind,
  cellOf,
  touchInput,
  withTurn,
} from "../../../src/index.js";
import { createBot } from "../../demo/bot.js";
import { playUntil, switchOn } from "../../demo/play.js";
import { poseOf } from "../../support/levels.js";

const { Fire, Forward, TurnLeft, TurnRight } = Button;

function press(app, ...buttons) {
  for (const button of buttons) [button, 0].forEach((input) => app.tick(input));
}

function wait(app, ticks) {
  while (ticks-- > 0) app.tick(0);
}

/** Walks into the first hall, and lets its skeleton win. */
function die(app) {
  for (let i = 0; i < 90; i++) app.tick(Forward);
  playUntil(
    app,
    () => 0,
    () => app.mode === Mode.Dead,
    2000,
  );
}

describe("the demo", () => {
  it("starts the level afresh after death, but not for a button that was still being tapped", () => {
    const { app, machine } = switchOn();
    press(app, Fire);
    const fresh = app.quest.hash();
    die(app);
    expect(machine.sounds.at(-1)).to.equal(Sounds.death);
    press(app, Fire);
    expect(app.mode).to.equal(Mode.Dead);
    wait(app, 30);
    press(app, Fire);
    expect([app.mode, app.quest.health]).to.deep.equal([
      Mode.Playing,
      FULL_HEALTH,
    ]);
    expect(app.quest.hash()).to.equal(fresh);
  });

  it("goes from death back to the title", () => {
    const { app } = switchOn();
    press(app, Fire);
    die(app);
    wait(app, 30);
    press(app, Button.Map);
    expect(app.mode).to.equal(Mode.Title);
  });

  it("opens a door that is walked into aslant, along the wall of a corridor", () => {
    const { app } = switchOn();
    for (const degrees of [-40, -21, 0, 21, 40]) {
      app.resume([1, 0, 0, 0, 0]);
      app.quest.player.place(poseOf(14.5, 2.5, degrees));
      playUntil(
        app,
        () => Forward,
        () => cellOf(app.quest.player.x) === 15,
        60,
      );
      expect(app.quest.world.isSolid(15, 2)).to.equal(false);
    }
  });

  it("stands still while the map is open", () => {
    const { app } = switchOn();
    press(app, Fire, Button.Map);
    const paused = app.quest.hash();
    wait(app, 50);
    expect([app.mode, app.quest.hash()]).to.deep.equal([Mode.Map, paused]);
    press(app, Button.Map);
    expect(app.mode).to.equal(Mode.Playing);
  });

  it("has secrets that can all be opened and entered", () => {
    // prettier-ignore
    const TOURS = [
      [["go", 4, 11], ["push", 4, 12], ["hold", 0, 70], ["go", 3, 15], ["go", 11, 8], ["bomb", 14, 8], ["go", 18, 10], ["bomb", 18, 13], ["go", 18, 15]],
      [["go", 2, 7], ["go", 13, 2], ["push", 13, 3], ["hold", 0, 70], ["go", 12, 6], ["go", 19, 1], ["go", 17, 13], ["go", 17, 14], ["bomb", 15, 14], ["go", 13, 14]],
      [["go", 2, 14], ["push", 2, 15], ["hold", 0, 70], ["go", 1, 18], ["go", 2, 8], ["go", 19, 12], ["bomb", 19, 15], ["go", 19, 17]],
    ];
    TOURS.forEach((tour, stage) => {
      const { app, machine } = switchOn({ controls: "keys" });
      app.resume([stage, 0, 4, 0, 0]);
      const secrets = app.quest.secretsLeft;
      const bot = createBot(app, machine, TOURS);
      const [, x, y] = tour.at(-1);
      const { player } = app.quest;
      playUntil(
        app,
        bot,
        () => cellOf(player.x) === x && cellOf(player.y) === y,
        8000,
      );
      expect([secrets, app.quest.secretsLeft]).to.deep.equal([
        [3, 2, 2][stage],
        0,
      ]);
    });
  });
});

describe("the demo's menu", () => {
  it("turns for a touch on either side, anywhere below the top row", () => {
    const stageAfter = (x, y) => {
      const saves = new Map([[SAVE_NAME, [1, 0, 0, 0, 0]]]);
      const { app } = switchOn({ controls: "touch", saves });
      press(app, touchInput(x, y, 320, 240), Fire);
      return app.quest.stage;
    };
    for (const y of [90, 150, 190]) {
      expect([stageAfter(20, y), stageAfter(300, y)]).to.eql([
        FIRST_ENDLESS_STAGE,
        0,
      ]);
    }
  });
});

describe("the demo's saved progress", () => {
  it("continues at the second level after power-off, with the same gold", () => {
    const { app, machine } = switchOn();
    playUntil(app, createBot(app, machine), () => app.mode === Mode.Cleared);
    expect(app.quest.gold).to.be.above(0);
    const again = switchOn({ saves: machine.saves }).app;
    press(again, Fire);
    expect([again.quest.stage, again.quest.gold]).to.deep.equal([
      1,
      app.quest.gold,
    ]);

    const afresh = switchOn({ saves: machine.saves }).app;
    press(afresh, Button.TurnRight, Fire);
    expect([afresh.mode, afresh.quest.stage]).to.deep.equal([Mode.Playing, 0]);
  });

  it("counts as none if it is damaged, so the menu has no Continue", () => {
    const DAMAGED = [
      [],
      [1],
      [3, 0, 0, 0, 0],
      [1, -5, 0, 0, 0],
      [1, 0, 99, 0, 0],
      [1, 0, 0, 0, 0, 0],
    ];
    for (const saved of DAMAGED) {
      const { app } = switchOn({ saves: new Map([[SAVE_NAME, saved]]) });
      press(app, TurnLeft, Fire);
      expect(app.quest.stage, `${saved}`).to.equal(FIRST_ENDLESS_STAGE);
    }
  });
});

describe("the demo's endless mode", () => {
  it("goes ever deeper, through different levels, and saves the best depth", () => {
    const { app, machine } = switchOn();
    press(app, TurnRight, Fire);
    const bot = createBot(app, machine);
    const maps = new Set();
    for (let depth = 1; depth <= 3; depth++) {
      playUntil(
        app,
        bot,
        () =>
          app.mode === Mode.Playing &&
          app.quest.stage === FIRST_ENDLESS_STAGE + depth - 1,
      );
      maps.add(app.quest.world.level.owners.join());
      playUntil(app, bot, () => app.mode === Mode.Cleared);
    }
    expect(maps.size).to.equal(3);
    expect(machine.saves.get(SAVE_NAME)[Saved.BestDepth]).to.equal(3);
  });

  it("survives 100,000 random ticks with nobody inside a wall", () => {
    const { app, machine } = switchOn({ width: 240, height: 135 });
    const { quest } = app;
    const { world, actors, player } = quest;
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
      if (tick % 2000 === 0 || app.mode > Mode.Map) {
        app.resume([FIRST_ENDLESS_STAGE + (level % 12), 0, 9, 3, ++level]);
      }
      if (random.chance(12)) {
        const buttons =
          random.below(1 << 12) &
          ~(random.chance(90) ? Button.Map | Button.Special : 0);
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
