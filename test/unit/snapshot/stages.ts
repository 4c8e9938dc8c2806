import { headlessMachine } from "../../../sim/headless.js";
import { Role, Stage, buildLevel, nameId } from "../../../src/index.js";
import { poseOf, testPack } from "../../support/levels.js";

/** A stage whose pack has a level for each of `plans`, by name. `options` go to `testPack`. */
export function stageOf(rules, plans, options = {}) {
  const levels = Object.entries(plans).map(([name, plan]) => ({
    name,
    level: buildLevel(plan),
  }));
  const machine = headlessMachine(testPack({ levels, ...options }));
  machine.screen.onWarning = () => {};
  return new Stage(machine, rules);
}

export function hold(stage, input, ticks) {
  for (let i = 0; i < ticks; i++) stage.tick(input);
}

/** A snapshot, by way of a machine's saves. */
export function saved(stage) {
  const machine = headlessMachine(stage.view.pack);
  machine.save("game", stage.snapshot());
  return machine.load("game");
}

/** A thing in the first row. */
export const thing = (x, type, fields = {}) => ({
  ...poseOf(x, 0.5),
  type: nameId(type),
  texture: 8,
  ...fields,
});

export const exit = (x, fields = {}) =>
  thing(x, "exit", { role: Role.Exit, ...fields });
