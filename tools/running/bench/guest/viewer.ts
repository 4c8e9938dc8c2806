/** Runs on XS: the game of a level that has none. */
export { viewer as default } from "../../../../src/app/viewer.js";
