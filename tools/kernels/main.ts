/** `npm run kernels`: translates the engine's kernels, or says what is outside the subset. */
import { builtEngine } from "./built.js";
import { Refusal } from "./refusal.js";

try {
  await builtEngine();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
