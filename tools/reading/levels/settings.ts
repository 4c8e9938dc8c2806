/** What a caller may say about how a level is read. */
import type { Stance } from "../tilemap/start.js";
import type { Darkroom } from "../images/darkroom.js";
import type { NamedPicture } from "../images/picture.js";

export { type Stance, centred, poseOf } from "../tilemap/start.js";

/** How to read a level file. These are the command line's options too. */
export interface LevelOptions {
  /** The layer, array or section that holds the walls. */
  walls?: string;
  /** The one that holds the floors. */
  floors?: string;
  /** The one that holds the ceilings. */
  ceilings?: string;
  /** Where the player starts. A whole number stands for the centre of that row or column. */
  spawn?: Stance;
  /** Of a file's several levels, the one that `spawn` is for: by name, or by number from 0. */
  level?: string;
  /** The mapping file, if it is not beside the level. */
  mapping?: string;
  /** Pictures that the level can ask for by name. They replace built-ins of the same name. */
  art?: readonly NamedPicture[];
  /** @internal A project's, which decodes the images of all its levels together. */
  darkroom?: Darkroom;
}
