import { expect } from "chai";
import fc from "fast-check";
import { Places } from "../../../sim/browser/places.js";

/** Where each touch that the ticks show came to an end. */
const taps = (ticks) =>
  ticks.filter((place, i) => place && !ticks[i + 1]).map(({ x }) => x);

describe("Places", () => {
  it("shows every tap once and in order, however they overlap and wherever the ticks fall", () => {
    const events = fc.array(
      fc.constantFrom("land", "liftFirst", "liftLast", "tick"),
      { maxLength: 8 },
    );
    const property = fc.property(events, (all) => {
      const places = new Places();
      const [ticks, down, landed] = [[], [], []];
      for (const event of all) {
        const id = landed.length;
        if (event === "tick") ticks.push(places.read());
        else if (event !== "land")
          places.lift(event === "liftLast" ? down.pop() : down.shift());
        else {
          places.land(id, { x: id, y: 0 }, true);
          down.push(id);
          landed.push(id);
        }
      }
      places.liftAll();
      for (let i = 0; i < 20; i++) ticks.push(places.read());
      expect(taps(ticks)).to.eql(landed);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("leaves the place with the first finger in play, and shows where it lifted", () => {
    const places = new Places();
    places.land(0, { x: 1, y: 0 }, false);
    places.read();
    places.land(1, { x: 2, y: 0 }, false);
    places.move(0, { x: 3, y: 0 });
    places.lift(0);
    expect(Array.from({ length: 3 }, () => places.read()?.x)).to.eql([
      3,
      undefined,
      undefined,
    ]);
  });
});
