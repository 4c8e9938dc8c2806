/** A walk over a hundred coins that have names, properties and data, while actors with data come and go. */
import {
  Button,
  Stage,
  buildLevel,
  centreOf,
  kind,
  nameId,
} from "../../../src/index.js";
import { planOf, poseOf, testPack } from "../../support/levels.js";

const COINS = 100;

export default function (rig) {
  const things = Array.from({ length: COINS }, (_, i) => ({
    ...poseOf(2 + i / 4, 0.5),
    type: nameId("coin"),
    name: `coin${i}`,
    ...(i % 2 ? { properties: { worth: i, motto: `motto ${i}` } } : {}),
  }));
  const plan = planOf([`@${".".repeat(29)}`, ".".repeat(30), ".".repeat(30)], {
    things,
  });
  const pack = testPack({
    levels: [{ name: "hall", level: buildLevel(plan) }],
  });
  let [taken, worth, texts, stale] = [0, 0, 0, 0];
  const texture = 8;
  const think = (actor) => {
    if (actor.data.age++ < 5) return;
    stage.actors.remove(actor);
  };
  const start = ({ data }) => (stale += data.age);
  const stage = new Stage(
    { pack, screen: rig.openScreen(80, 50) },
    {
      kinds: {
        coin: kind({
          texture,
          data: { touches: 0 },
          take(_, object, data) {
            if (++data.touches < 3) return false;
            taken++;
            worth += object.number("worth");
            if (object.name !== "") texts++;
            if (object.text("motto") !== "") texts++;
          },
        }),
        rat: { texture, data: { age: 0 }, think, start },
        bat: { texture, data: { name: "bat", age: 0 }, think, start },
      },
    },
  );
  stage.load(0);

  function tick() {
    const { ticks } = stage;
    stage.spawn(ticks % 3 ? "rat" : "bat", centreOf(ticks % 30), centreOf(2));
    stage.tick(Button.Forward);
  }
  for (let i = 1; i <= 400; i++) {
    rig.measure("tick", tick);
    if (i % 40 === 0) rig.report("state", stage.hash());
  }
  const found = `${[taken, worth, texts, stale]}`;
  if (found !== "100,2500,150,0") throw new Error(`the walk gave ${found}`);
}
