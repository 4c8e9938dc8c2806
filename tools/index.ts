// Projects and packs
export { type Project, loadProject } from "./building/project.js";
export type { ProjectOptions } from "./building/project/target.js";
export { type PackInput, compilePack } from "./building/pack/compile.js";

// Levels
export { readLevel, readLevels } from "./reading/levels/read.js";
export type { LevelOptions, Stance } from "./reading/levels/settings.js";
export type { LevelSource } from "./reading/levels/source.js";

// Pictures
export * from "./reading/art/index.js";
export type { NamedPicture, Picture } from "./reading/images/picture.js";
export { readPicture } from "./reading/images/read.js";

// Running a game without a display
export {
  type HeadlessMachine,
  type HeadlessOptions,
  headlessMachine,
} from "../sim/headless.js";

// Bad input
export { type Place, Problem, type Warn } from "./problem.js";
