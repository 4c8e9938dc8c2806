// See engine.js.
export * from "pococaster/src/circle/index";
