import fs from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { hash, replay } from "../../../examples/heist/playthrough.js";
import { Button, Playback, Recorder, cellOf } from "../../../src/index.js";
import { FOLDER, sitDown, win } from "../../heist/bot.js";
import { runCommand } from "../../support/command.js";

/** The screen, after a draw. */
const picture = ({ app, machine }) => (app.draw(), machine.screen.hash());

/** In the lobby, behind the counter from the guard. */
function behindCounter() {
  const bot = sitDown();
  bot.start();
  bot.walkTo([2, 10]);
  bot.press(Button.Fire);
  bot.walkTo([2, 8]);
  bot.walkTo([6, 8]);
  return bot;
}

/** The bot's win, as far as the first tick at which `isThere`. */
function replayUntil(isThere) {
  const bot = sitDown();
  for (const inputs = new Playback(replay); !isThere(bot);) {
    expect(inputs.done).to.equal(false);
    bot.app.tick(inputs.next());
  }
  return bot;
}

describe("the heist", () => {
  it("has at most 250 lines of code, which import only the public API", () => {
    const sources = fs
      .readdirSync(FOLDER)
      .filter((name) => name.endsWith(".ts") && name !== "playthrough.ts")
      .map((name) => fs.readFileSync(path.join(FOLDER, name), "utf8"));
    const code = sources.join("");
    expect(code.split("\n").length - 1).to.be.within(1, 250);
    expect(code).not.to.include("prettier-ignore");
    for (const [, from] of code.matchAll(/from "(.*)"/g))
      expect(from).to.match(/^(pococaster|pococaster\/host|\.\/\w+\.js)$/);
  });

  it("passes check and lint with no warning @slow", () => {
    for (const args of [["check", "--strict"], ["lint"]]) {
      const { status, stderr } = runCommand(FOLDER, ...args);
      expect([status, stderr]).to.eql([0, ""]);
    }
  });

  it("is won by the bot as it was recorded (if not: npm run heist:record)", () => {
    const { app, inputs } = win();
    const recorder = new Recorder();
    for (const input of inputs) recorder.record(input);
    expect([...recorder.toReplay()]).to.eql(replay);
    expect(app.hash()).to.equal(hash);
  });

  for (const [controls, width, height] of [
    ["touch", 320, 240],
    ["threeButtons", 320, 240],
    ["twoButtons", 240, 135],
    ["oneButton", 240, 135],
  ]) {
    it(`is won with ${controls}, with a shape for every character @slow`, () => {
      let ticks = 0;
      const draw = (app) => ++ticks % 12 === 0 && app.draw();
      const { machine } = win({ controls, width, height }, draw);
      expect(machine.load("best")[0]).to.be.within(1000, ticks);
      expect([...machine.screen.missing]).to.eql([]);
    });
  }

  it("keeps the best time through power-off, and shows it on the title", () => {
    const { machine } = win();
    const [time] = machine.load("best");
    const { saves } = machine;
    expect(picture(sitDown({ saves }))).not.to.equal(picture(sitDown()));
    const after = (best) => {
      machine.save("best", [best]);
      return win({ saves }).machine.load("best")[0];
    };
    expect([after(time + 1), after(time - 1)]).to.eql([time, time - 1]);
  });

  it("hides a thief who ducks behind the counter, and not one who stands", () => {
    const [ducking, standing] = [behindCounter(), behindCounter()];
    standing.press(Button.Fire);
    for (const bot of [ducking, standing]) bot.wait(1200);
    expect(cellOf(ducking.app.player.y)).to.equal(8);
    expect(cellOf(standing.app.player.y)).to.equal(14);
  });

  it("keeps the gate shut until the switch is thrown, which changes its look", () => {
    const bot = replayUntil(({ app }) => cellOf(app.player.y) === 4);
    bot.walkTo([18, 4]);
    bot.face([18, 3]);
    const { world, machine } = bot;
    world.openDoor(3, 2, 255);
    bot.wait(17);
    expect(world.isSolid(3, 2)).to.equal(true);
    const wall = () => (
      picture(bot),
      machine.screen.pixels.slice(0, 320 * 60).join()
    );
    const offWall = wall();
    bot.press(Button.Use);
    expect(wall()).not.to.equal(offWall);
    bot.read();
    bot.wait(20);
    expect(world.isSolid(3, 2)).to.equal(false);
  });

  it("opens the vault for the right code alone", () => {
    const bot = replayUntil(
      ({ app }) =>
        cellOf(app.player.x) === 11 &&
        cellOf(app.player.y) === 6 &&
        app.player.world.level.find("keypad"),
    );
    const isShutAfter = (keys) => {
      bot.use([12, 6]);
      bot.type(keys);
      bot.read();
      bot.wait(17);
      return bot.world.isSolid(12, 7);
    };
    expect(isShutAfter("1798178×")).to.equal(true);
    expect(isShutAfter("95C1789")).to.equal(false);

    // An open door has nothing to say.
    bot.walkTo([11, 7]);
    bot.face([12, 7]);
    bot.press(Button.Use);
    const { ticks } = bot.world;
    bot.wait(1);
    expect(bot.world.ticks).to.equal(ticks + 1);
  });

  it("plays effects over its music", () => {
    const { machine } = behindCounter();
    const [music, cash] = ["bank", "cash"].map((name) =>
      machine.pack.sound(name),
    );
    expect(machine.sounds).to.deep.include.members([music, cash]);
    machine.listen(11025);
    expect(machine.listen(11025).some((sample) => sample !== 0)).to.equal(true);
  });

  it("stands still while it is paused", () => {
    const bot = behindCounter();
    bot.press(Button.Map);
    const paused = bot.app.hash();
    bot.wait(100);
    expect(bot.app.hash()).to.equal(paused);
    bot.press(Button.Fire);
    expect(bot.app.hash()).not.to.equal(paused);
  });
});
