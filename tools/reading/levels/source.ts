import type { LevelPlan } from "../../../src/level/plan.js";
import type { NamedPicture } from "../images/picture.js";
import type { Place } from "../../problem.js";

/** What every level reader returns. */
export interface LevelSource {
  /** What `Pack.level` finds it by: its file's name without the extension. */
  name: string;
  /** Texture n in the plan is `pictures[n - 1]`. */
  plan: LevelPlan;
  pictures: NamedPicture[];
  /** Where each of the plan's things was written. */
  thingPlaces: Place[];
  /** The level's own file, and then every other that was read or looked for. */
  files: string[];
}
