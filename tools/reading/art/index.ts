/** The built-in pictures, and the kit that draws them. */
export * from "./builtin.js";
export * from "./masonry.js";
export * from "./pattern.js";
export * from "./props.js";
export * from "./ramps.js";
export * from "./sculpt.js";
export * from "./surfaces.js";
