export * from "../circle/circle.js";
export * from "../circle/parts.js";

export type { IsOpaque } from "./beam.js";
export { fieldOfView, fieldOfViewCone } from "./field.js";
export { lineOfSight } from "./line.js";

export { type Light, Lights, NO_LIGHT } from "./lights.js";
export { MAX_LIGHT_RADIUS } from "./source.js";

export { Automap, type AutomapOptions } from "../map/automap.js";
export { KEY_COLOURS, MapColour } from "../map/colours.js";
export { MAP_FILLS, drawMap } from "../map/map.js";
