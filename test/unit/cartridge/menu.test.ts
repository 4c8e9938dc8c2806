import { expect } from "chai";
import { BOARDS } from "../../../boards/table.js";
import { GameMenu } from "../../../host/player/menu.js";
import { buttonScheme } from "../../../src/input/controls.js";
import { Frame, withTouch } from "../../../src/index.js";

const GAMES = ["One", "Two", "W".repeat(40)].map((title) => ({ title }));

/** What each scheme's help says to do for the next game, and to play: what is down, and for how many ticks. */
const MOVES = {
  touch: { next: [withTouch(0, 300, 60), 3], play: [withTouch(0, 160, 60), 3] },
  threeButtons: { next: [4, 4], play: [2, 3] },
  twoButtons: { next: [2, 4], play: [3, 4] },
  oneButton: { next: [1, 3], play: [1, 15] },
};

describe("the player's menu", () => {
  for (const { name, width, height, controls } of BOARDS) {
    it(`reaches every game, and puts a notice away, on the ${name}`, () => {
      const { next, play } = MOVES[controls];
      for (const [steps, game] of [...GAMES, GAMES[0]].entries()) {
        const host = { screen: new Frame(width, height), controls };
        const menu = new GameMenu(host, GAMES, () => undefined);
        const scheme = buttonScheme(controls) ?? ((input) => input);
        const act = ([down, ticks]) => {
          for (let i = 0; i < ticks + 20; i++) {
            menu.tick(scheme(i < ticks ? down : 0));
            menu.draw();
          }
        };
        menu.tell("Something is wrong.");
        [[0, 0], play, ...Array(steps).fill(next)].forEach(act);
        expect(menu.chosen).to.equal(undefined);
        act(play);
        expect(menu.chosen).to.equal(game);
      }
    });
  }
});
