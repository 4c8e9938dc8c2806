/** What benchmark mode plays. No other build holds it. */
export { hash, replay } from "./playthrough.js";
