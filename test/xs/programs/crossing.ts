/** Calls kernels wrongly. Node would forgive much of this, so the outcomes are measured labels, not reports. */
import { paintFill } from "../../../src/paint/band.js";
import { FONT } from "../../../src/text/built-in.js";
import { advanceOf } from "../../../src/text/line.js";
import { steerPlayer } from "../../../src/world/player.js";
import { Button, Player } from "../../../src/index.js";
import { worldOf } from "../../support/levels.js";

export default function (rig) {
  const attempt = (name, call) =>
    rig.measure(name, () => {
      try {
        return `${name}: ${call()}`;
      } catch (error) {
        return `${name}: ${error}`;
      }
    });
  const text = Uint8Array.of(65, 66, 67);
  const { words } = FONT;
  attempt("plain", () => advanceOf(words, text, 0, 3));
  attempt("part of a buffer", () => advanceOf(words, text.subarray(1), 0, 2));
  attempt("fraction", () => advanceOf(words, text, undefined, 2.9));
  attempt("past the end", () => advanceOf(words, text.subarray(0, 2), 0, 3));
  attempt("wrong array", () => advanceOf(words, new Int8Array(3), 0, 3));
  attempt("no array", () => advanceOf(words, "ABC", 0, 3));
  attempt("too few", () => advanceOf());

  const shrinking = new ArrayBuffer(3, { maxByteLength: 3 });
  const view = new Uint8Array(shrinking, 0, 3);
  shrinking.resize(1);
  attempt("shrunk", () => advanceOf(words, view, 0, 3));

  const band = {
    pixels: new Uint16Array(4),
    left: 0,
    top: 0,
    right: 2,
    bottom: 2,
    origin: 1,
    stride: 2,
    isSwapped: 1,
  };
  const fill = (given) => (paintFill(given, 0x1234), band.pixels.join());
  attempt("record", () => fill(band));
  attempt("another order", () =>
    fill(Object.fromEntries(Object.entries(band).reverse())),
  );
  attempt("outside", () => fill({ ...band, right: 3 }));
  attempt("missing", () => fill({ pixels: band.pixels }));
  attempt("getter", () =>
    fill({
      ...band,
      get top() {
        return 0;
      },
    }),
  );

  const player = new Player(worldOf("... .@. ..."));
  const turn = () => (
    steerPlayer(player, Button.TurnRight),
    player.turnDirection
  );
  attempt("assigned", turn);
  Object.freeze(player);
  attempt("frozen", turn);
  rig.report("done", true);
}
