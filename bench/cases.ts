/** Every case of the benchmark. Each label that its programs measure is a variant. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PLAYTHROUGH } from "../demo/playthrough.js";
import { TileKind } from "../src/level/plan.js";
import { cellOf } from "../src/numbers/fixed.js";
import { replayTicks } from "../src/replay/replay.js";
import type { DemoInput } from "./programs/demo.js";
import type { LightInput } from "./programs/light.js";
import type { PaintInput } from "./programs/paint.js";
import type { RaysInput } from "./programs/rays.js";
import type { SightInput } from "./programs/sight.js";
import type { SpeakerInput } from "./programs/speaker.js";
import type { Job } from "../tools/running/rig/rig.js";
import { PACKAGE_ROOT } from "../tools/root.js";
import { crowdedField } from "./scenes/field.js";
import { filesOf, fullLevel, plainLevel, textureOf } from "./scenes/levels.js";
import {
  type Scene,
  embed,
  gridOf,
  randomGrid,
  storedScene,
  withRandomPoses,
} from "./scenes/maps.js";
import { soundFiles } from "./scenes/sounds.js";
import { storeys, terraces } from "./scenes/terraces.js";
import { titleFiles } from "./scenes/title.js";
import { yard } from "./scenes/yard.js";

export const BENCH = join(PACKAGE_ROOT, "bench");

export interface Case {
  name: string;
  /** Without `baselines`, it may leave out whatever is not the engine's. */
  jobs(baselines: boolean): Job[] | Promise<Job[]>;
  /** Whether the band callback's work is left out, or is all that counts. By default it has rows of its own. */
  painting?: "none" | "only";
}

type Raycasters = RaysInput["variant"][];

const SHARED = process.env.POCOCASTER_SHARED;
/** The cases that run only where that folder is. */
export const SHARED_CASES = ["cast/residential"];
export const VIEW_PIXELS = 320 * 200;

function program(name: string): string {
  return join(BENCH, "programs", `${name}.ts`);
}

function casting(
  name: string,
  makeScene: () => Scene | Promise<Scene>,
  variants: Raycasters = ["integer-dda"],
): Case {
  return {
    name: `cast/${name}`,
    painting: "none",
    async jobs(baselines) {
      const scene = await makeScene();
      const { poses } = scene;
      return [
        {
          program: program("cast"),
          input: { poses },
          files: plainLevel(scene),
        },
        ...(baselines ? variants : []).map((variant) => ({
          program: program("rays"),
          input: { variant, ...scene } satisfies RaysInput,
        })),
        ...(baselines && variants.length > 0
          ? [{ program: program("c-rays"), input: scene }]
          : []),
      ];
    },
  };
}

function painting(name: string, sceneName: string, effects: boolean): Case {
  return {
    name: `paint/${name}`,
    painting: "only",
    jobs() {
      const scene = storedScene(sceneName);
      const { poses } = scene;
      const input: PaintInput = { poses, effects };
      const files = (effects ? fullLevel : plainLevel)(scene);
      return [{ program: program("paint"), input, files }];
    },
  };
}

function town(name: string, draw: typeof terraces): Case {
  return {
    name: `paint/${name}`,
    painting: "only",
    jobs() {
      const { plan, poses } = draw(textureOf);
      const input: PaintInput = { poses, effects: true };
      return [{ program: program("paint"), input, files: filesOf(plan) }];
    },
  };
}

function seeing(name: string): Case {
  const MARGIN = 10;
  return {
    name: `sight/${name}`,
    jobs(baselines) {
      const { grid, poses } = storedScene(name);
      const input: SightInput = {
        grid: embed(grid, grid.width + 2 * MARGIN, MARGIN, () => true),
        eyes: poses.map(({ x, y }) => ({
          x: cellOf(x) + MARGIN,
          y: cellOf(y) + MARGIN,
        })),
        baselines,
      };
      return [{ program: program("sight"), input }];
    },
  };
}

/** `rooms`, in the corner of a 256×256 level that is full of other walls. */
function roomsInLargeLevel(): Scene {
  const { grid, poses } = storedScene("rooms");
  const rest = randomGrid(256, 0.1).cells;
  return { grid: embed(grid, 256, 0, (x, y) => !!rest[y * 256 + x]), poses };
}

/** A 167×58 level that someone else made. It is not in this repository. */
async function residential(shared: string): Promise<Scene> {
  const { readLevel } = await import("../tools/reading/levels/read.js");
  const file = "levels/public/cub/hilmi-yilmaz--residential.cub";
  const { width, height, cells, tiles } = readLevel(join(shared, file)).plan;
  const isWall = (x: number, y: number) =>
    tiles[cells[y * width + x]].kind === TileKind.Wall;
  return withRandomPoses(gridOf(width, height, isWall), 48);
}

/** Of the project in a folder of the package. */
async function packIn(folder: string): Promise<Uint8Array> {
  const { loadProject } = await import("../tools/building/project.js");
  return (await loadProject(join(PACKAGE_ROOT, folder))).pack;
}

/** The whole playthrough, checked after the ticks that `isChecked` picks. */
export async function demoJob(
  isChecked: (tick: number) => boolean,
): Promise<Job> {
  const ticks = Array.from(
    { length: replayTicks(PLAYTHROUGH) },
    (_, i) => i + 1,
  );
  const input: DemoInput = { checks: ticks.filter(isChecked) };
  return {
    program: program("demo"),
    input,
    files: { pack: await packIn(".") },
  };
}

export async function heistJob(): Promise<Job> {
  const pack = await packIn("examples/heist");
  return { program: program("heist"), files: { pack } };
}

const random = (side: number, wallShare: number, poses: number) => () =>
  withRandomPoses(randomGrid(side, wallShare), poses);

const drawn = (isWall: (x: number, y: number) => boolean) => () =>
  withRandomPoses(gridOf(64, 64, isWall), 24);

const DDAS: Raycasters = ["integer-dda", "float-dda"];
const ALL_RAYCASTERS: Raycasters = [...DDAS, "tuned-float-dda", "textbook"];

function mixing(name: string, input: string[]): Case {
  const jobs = () => [
    { program: program("sound"), input, files: soundFiles() },
  ];
  return { name, jobs };
}

/** Four compressed effects and some music, or else nothing, through a board's speaker. */
function speaking(name: string, music?: string): Case {
  const effects = music ? Array(4).fill("compressed") : [];
  const input: SpeakerInput = { music, effects, frames: 120 };
  const jobs = () => [
    { program: program("speaker"), input, files: soundFiles() },
  ];
  return { name, jobs };
}

function lighting(name: string, input: LightInput): Case {
  return {
    name,
    jobs: () => [
      {
        program: program("light"),
        input,
        files: plainLevel(storedScene("rooms")),
      },
    ],
  };
}

export const CASES: Case[] = [
  casting("rooms", () => storedScene("rooms"), ALL_RAYCASTERS),
  casting("hall", () => storedScene("hall"), ALL_RAYCASTERS),
  casting("rooms-in-256", roomsInLargeLevel, []),
  ...(SHARED ? [casting("residential", () => residential(SHARED), DDAS)] : []),
  casting("random-2", random(32, 0.02, 48), DDAS),
  casting("random-10", random(32, 0.1, 48), DDAS),
  casting("random-30", random(32, 0.3, 48), DDAS),

  // Long views, past many corners.
  casting("sparse-256", random(256, 0.01, 16)),
  casting(
    "pillars",
    drawn((x, y) => x % 2 === 0 && y % 2 === 0),
  ),
  casting(
    "diamond",
    drawn((x, y) => Math.abs(x - 32) + Math.abs(y - 32) > 30),
  ),
  casting(
    "comb",
    drawn((x, y) => (x < 3 || x > 60) && y % 2 === 0),
  ),

  painting("rooms", "rooms", false),
  painting("hall", "hall", false),
  painting("everything", "rooms", true),
  town("terraces", terraces),
  town("storeys", storeys),

  {
    name: "paint/hills",
    painting: "only",
    async jobs() {
      const pack = await packIn("bench/scenes/hills");
      return [{ program: program("hills"), files: { pack } }];
    },
  },

  { name: "circle/16", jobs: () => [{ program: program("circle") }] },
  seeing("rooms"),
  seeing("hall"),
  ...["line", "screen"].map((input) => ({
    name: `text/${input}`,
    jobs: () => [{ program: program("text"), input }],
  })),
  ...Object.entries({ screen: 65536, "screen-256": 256 }).map(
    ([name, colours]) => ({
      name: `image/${name}`,
      jobs: () => [{ program: program("image"), files: titleFiles(colours) }],
    }),
  ),
  mixing("sound/four-voices", ["low", "high", "low", "high"]),
  mixing("sound/with-music", ["low", "high", "low", "high", "chord"]),
  speaking("sound/board-silent"),
  speaking("sound/board-midi", "band"),
  speaking("sound/board-recorded", "recorded"),
  lighting("light/ten", { hasHeights: false }),
  lighting("light/ten-heights", { hasHeights: true }),
  {
    name: "light/demo-levels",
    jobs: async () => [
      { program: program("lamps"), files: (await demoJob(() => false)).files },
    ],
  },
  {
    name: "operations",
    jobs: () => [{ program: program("operations"), input: "text" }],
  },
  {
    name: "calls",
    jobs: () => [
      { program: program("calls"), files: plainLevel(storedScene("rooms")) },
    ],
  },
  {
    name: "viewer/frame",
    jobs: () => [
      { program: program("viewer"), files: plainLevel(storedScene("rooms")) },
    ],
  },
  ...["demo", "generated"].map((input) => ({
    name: `load/${input}`,
    jobs: async () => [
      { program: program("load"), input, files: { pack: await packIn(".") } },
    ],
  })),
  {
    name: "save/twenty-levels",
    jobs: async () => [
      { program: program("save"), files: { pack: await packIn(".") } },
    ],
  },
  {
    name: "scene/crowd",
    jobs: () => [{ program: program("crowd"), files: crowdedField() }],
  },
  {
    name: "scene/walled-crowd",
    jobs: () => [{ program: program("crowd"), files: crowdedField(true) }],
  },
  {
    name: "scene/guards-and-lift",
    async jobs() {
      const pack = await packIn("bench/scenes/guards");
      return [{ program: program("guards"), files: { pack } }];
    },
  },
  {
    name: "scene/sparks",
    jobs: () => [{ program: program("sparks"), files: yard() }],
  },
  {
    name: "arena/frame",
    async jobs() {
      const pack = await packIn("examples/arena");
      const { runs } = JSON.parse(
        await readFile(
          join(PACKAGE_ROOT, "examples/arena/battle.json"),
          "utf8",
        ),
      );
      return [
        { program: program("arena"), input: runs.flat(), files: { pack } },
      ];
    },
  },
  {
    name: "guide/frame",
    async jobs() {
      const pack = await packIn("examples/guide");
      return [{ program: program("guide"), files: { pack } }];
    },
  },
  { name: "heist/frame", jobs: async () => [await heistJob()] },
  {
    name: "demo/between-ticks",
    painting: "none",
    jobs: async () => [
      { program: program("between"), files: { pack: await packIn(".") } },
    ],
  },
  {
    name: "demo/frame",
    jobs: async () => [await demoJob((tick) => tick % 16 === 0)],
  },
];
