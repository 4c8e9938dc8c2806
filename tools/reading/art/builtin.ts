/** The pictures that a level gets when it brings none of its own. */
import type { Picture } from "../images/picture.js";
import { type Pattern, drawPattern } from "./pattern.js";
import { PROPS } from "./props.js";
import { SURFACES } from "./surfaces.js";

const PATTERNS = new Map<string, () => Pattern>(
  Object.entries({ ...SURFACES, ...PROPS }),
);

/** The pictures that every level can name, such as `wall1`, `door` and `sky`. */
export const BUILTIN_NAMES: readonly string[] = [...PATTERNS.keys()];

const drawn = new Map<string, Picture>();

/** A 64×64 picture, drawn on first use and then shared. Throws if the name is not in `BUILTIN_NAMES`. */
export function builtinPicture(name: string): Picture {
  const pattern = PATTERNS.get(name);
  if (!pattern) throw new RangeError(`there is no built-in picture "${name}"`);
  const picture = drawn.get(name) ?? drawPattern(pattern());
  drawn.set(name, picture);
  return picture;
}
