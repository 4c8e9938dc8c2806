export * from "../replay/file.js";
export * from "../replay/replay.js";
