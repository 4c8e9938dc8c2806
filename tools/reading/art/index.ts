// The built-in pictures, and the kit that draws them.
export { BUILTIN_NAMES, builtinPicture } from "./builtin.js";
export {
  type Bond,
  type Stonework,
  courses,
  mossy,
  planks,
  rubble,
  stonework,
} from "./masonry.js";
export {
  type Ink,
  type Pattern,
  type Solid,
  drawPattern,
  grain,
  layers,
  lengthOf,
  lighten,
  mounted,
  noise,
  speckle,
} from "./pattern.js";
export * from "./props.js";
export * from "./ramps.js";
export * from "./sculpt.js";
export * from "./surfaces.js";
