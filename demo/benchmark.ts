/** What benchmark mode plays. No other build holds it. */
export { FINAL_HASH as hash, PLAYTHROUGH as replay } from "./playthrough.js";
