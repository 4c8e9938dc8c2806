/** The probe app: the real host, a small level of every kind of cell, two images, and the games in test/fixtures/host/probe. */
import { headlessMachine } from "../../../sim/headless.js";
import { loadProject } from "../../../tools/building/project.js";
import { HALF_MEMORY, inPackage, writeFolder } from "./build.js";

export const { pack } = await loadProject(inPackage("test/fixtures/host"));

export const probeFolder = () =>
  writeFolder(
    "probe",
    {
      include: [inPackage("host/manifest.json")],
      modules: { "*": inPackage("test/fixtures/host/probe/*") },
      preload: ["games"],
      data: { "*": "./game.pack" },
      config: { speaker: "audio" },
      creation: HALF_MEMORY,
    },
    { "game.pack": pack },
  );

export const running = (game, board) => ({ saves: { probe: { game, board } } });

/** Node's frames for the same game and inputs. */
export function framesOnNode(
  game,
  size,
  inputs,
  change = (machine) => machine,
) {
  const machine = headlessMachine(pack, { ...size, controls: "touch" });
  const app = game(change(machine));
  return inputs.map((input) => {
    app.tick(input);
    app.draw();
    return machine.screen.pixels.slice();
  });
}

/** A screen that has only fills, as that of `flat=1` has. */
export function withFlatPainter(machine) {
  machine.screen.hasPixels = false;
  return machine;
}
