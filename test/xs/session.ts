import { fileURLToPath } from "node:url";
import { openSession } from "../../tools/running/rig/session.js";

/** Opens the rig for the tests of one `describe`, and gives a function that runs a job. */
export function useRig(options = {}) {
  let session;
  before(async function () {
    // The first run installs and compiles XS.
    this.timeout(600_000);
    session = await openSession(options);
  });
  after(() => session?.close());
  return (job) => session.run(job);
}

/** A job for one of the programs in test/xs/programs. */
export function program(name, rest = {}) {
  const url = new URL(`programs/${name}.ts`, import.meta.url);
  return { program: fileURLToPath(url), ...rest };
}
