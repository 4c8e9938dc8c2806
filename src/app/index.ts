export * from "./controls.js";
export * from "./record.js";
export * from "./sound.js";
