import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { isStill } from "../../../examples/crawler/grid.js";
import {
  Button,
  ONE,
  Playback,
  QUARTER_TURN,
  TileKind,
  cellOf,
  centreOf,
} from "../../../src/index.js";
import {
  FOLDER,
  itemNamed,
  recorded,
  sitDown,
  win,
} from "../../crawler/bot.js";
import { runCommand } from "../../support/command.js";

const { Forward, Back, TurnLeft, TurnRight, StrafeRight } = Button;

function newGame(options) {
  const bot = sitDown(options);
  bot.choose(0);
  bot.wait(12);
  return bot;
}

/** The recorded win, as far as the first tick at which `isThere`. `rest` has the ticks to come. */
function replayUntil(isThere) {
  const bot = sitDown();
  const rest = new Playback(recorded());
  while (!isThere(bot)) {
    expect(rest.done).to.equal(false);
    bot.tick(rest.next());
  }
  return { ...bot, rest };
}

const picture = ({ app, machine }) => (
  app.draw(),
  machine.screen.pixels.slice()
);
const facing =
  (name) =>
  ({ state, app }) =>
    state.foe?.data.name === name && app.openScreens() === 1;
const inDoorway = ({ stage: { world, player }, state }) =>
  world.kindAt(cellOf(player.x), cellOf(player.y)) === TileKind.Door &&
  !isStill(state.move);

describe("the crawler", () => {
  it("has at most 500 lines of game, which import only the public API", () => {
    const code = fs
      .readdirSync(FOLDER)
      .filter((name) => name.endsWith(".ts"))
      .map((name) => fs.readFileSync(path.join(FOLDER, name), "utf8"))
      .join("");
    expect(code.split("\n").length - 1).to.be.within(1, 500);
    for (const [, from] of code.matchAll(/from "(.*)"/g))
      expect(from).to.match(/^(pococaster|pococaster\/host|\.\/\w+\.js)$/);
  });

  it("passes check and lint with no warning @slow", () => {
    for (const args of [["check", "--strict"], ["lint"]]) {
      const { status, stderr } = runCommand(FOLDER, ...args);
      expect([status, stderr]).to.eql([0, ""]);
    }
  });

  it("is won by the bot as it was recorded (if not: npm run crawler:record)", () => {
    const floors = [];
    const { app, stage, state, inputs } = win((app) => {
      if (floors.at(-1) !== app.stage.levelNumber)
        floors.push(app.stage.levelNumber);
    });
    const playback = new Playback(recorded());
    expect(inputs.map(() => playback.next())).to.eql(inputs);
    expect(playback.done).to.equal(true);
    expect(floors).to.eql([0, 1, 0, 1, 2, 1, 0]);
    expect(state.bag[itemNamed("crown")]).to.equal(1);
    // The last words lie over the title.
    expect([stage.levelNumber, app.openScreens()]).to.eql([0, 2]);
  });

  it("moves by whole cells and quarter turns, and loses no quick second press", () => {
    const { stage, tick, wait } = newGame();
    const { player } = stage;
    for (const [presses, x, y, quarters] of [
      [[Forward], 3, 1, 0],
      [[Forward, Forward], 5, 1, 0],
      [[StrafeRight], 5, 2, 0],
      [[Back], 5, 2, 0],
      [[TurnLeft, TurnLeft], 5, 2, 2],
      [[TurnRight], 5, 2, 3],
    ]) {
      for (const press of presses) [press, 0, 0].forEach(tick);
      wait(20);
      expect([player.x, player.y, player.angle]).to.eql([
        centreOf(x),
        centreOf(y),
        quarters * QUARTER_TURN,
      ]);
    }
  });

  it("finds a floor as it was left", () => {
    const summary = ({ stage }) => [
      stage.things.count,
      stage.actors.count,
      stage.keys,
      stage.world.isSolid(10, 6),
      stage.world.isSolid(6, 7),
    ];
    const left = replayUntil(
      ({ stage }) =>
        stage.levelNumber === 0 &&
        stage.player.y > 8 * ONE &&
        stage.player.x > 10 * ONE,
    );
    const back = replayUntil(
      ({ stage, state }) =>
        stage.levelNumber === 0 && state.bag[itemNamed("helmet")],
    );
    expect(summary(back)).to.eql(summary(left)).and.not.eql(summary(newGame()));
    expect([cellOf(back.stage.player.x), cellOf(back.stage.player.y)]).to.eql([
      11, 8,
    ]);
  });

  for (const [where, isThere] of [
    ["half way through a doorway", inDoorway],
    ["in a fight with the ghost", facing("ghost")],
  ]) {
    it(`goes on after a power cut from a save made ${where}`, () => {
      const first = replayUntil(isThere);
      // From a fight, Map makes camp too, but not at once.
      if (first.state.foe) first.wait(12);
      first.tick(Button.Map);
      first.choose(2);
      const saved = first.stage.hash();
      expect(isThere({ ...first, app: { openScreens: () => 1 } })).to.equal(
        true,
      );

      const second = sitDown({ saves: first.machine.saves });
      second.wait(12);
      second.tick(Button.Fire);
      while (second.app.openScreens()) second.tick(0);
      expect(second.stage.hash()).to.equal(saved);
      second.wait(12);
      expect(second.app.openScreens()).to.equal(first.state.foe ? 1 : 0);
      expect(isStill(second.state.move)).to.equal(true);
    });
  }

  it("has a ghost that shows what is behind it, and that only silver harms", () => {
    const bot = replayUntil(facing("ghost"));
    const { foe, bag } = bot.state;
    const middle = 110 * 320 + 160;
    const half = picture(bot)[middle];
    foe.opacity = ONE;
    const whole = picture(bot)[middle];
    foe.texture = 0;
    const none = picture(bot)[middle];
    const green = (colour) => (colour >> 5) & 63;
    expect(green(half)).to.be.closeTo((green(whole) + green(none)) / 2, 2);
    expect(green(whole)).not.to.be.closeTo(green(none), 8);

    bot.state.health = 20;
    const { health } = foe;
    bag[itemNamed("sword")] = 0;
    bot.choose(0);
    expect(foe.health).to.equal(health);
    bag[itemNamed("sword")] = 1;
    bot.choose(0);
    expect(foe.health).to.be.below(health);
  });

  it("sells nothing to a hero who cannot pay", () => {
    const bot = newGame();
    bot.go([1, 3], true);
    const bag = [...bot.state.bag];
    bot.choose(1);
    expect([bot.state.gold, bot.state.bag]).to.eql([0, bag]);
  });

  it("lets a hero who has fled walk away", () => {
    const bot = replayUntil(facing("rat"));
    const rat = bot.state.foe;
    bot.choose(2, TurnRight);
    while (bot.state.foe) bot.choose(0);
    bot.choose(0);
    bot.wait(12);
    for (let i = 0; i < 16; i++) bot.tick(Back);
    expect(bot.state.foe).to.equal(undefined);
    expect(rat.x - bot.stage.player.x).to.equal(3 * ONE);
  });
});
