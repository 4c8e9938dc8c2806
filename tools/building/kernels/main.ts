/** `npm run kernels`: translates the engine's kernels, or says what is outside the subset. */
import { Problem } from "../../problem.js";
import { builtEngine } from "./built.js";

try {
  await builtEngine();
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
