// Projects and packs
export { type Project, loadProject } from "./project.js";
export { type PackInput, compilePack } from "./pack/compile.js";

// Levels
export { readLevel, readLevels } from "./levels/read.js";
export type { LevelOptions, Stance } from "./levels/settings.js";
export type { LevelSource } from "./levels/source.js";

// Pictures
export * from "./art/index.js";
export type { NamedPicture, Picture } from "./images/picture.js";
export { readPicture } from "./images/read.js";

// Running a game without a display
export {
  type HeadlessMachine,
  type HeadlessOptions,
  headlessMachine,
} from "../sim/headless.js";

// Bad input
export { type Place, Problem, type Warn } from "./problem.js";
