import type { AddressInfo } from "node:net";
import path from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { Status } from "../../sim/page/status.js";
import { statOf } from "../reading/files.js";
import { printable } from "../reading/lines.js";
import { type LevelOptions, TARGET_HELP, addLevelOptions } from "./options.js";

interface PlayFlags extends LevelOptions {
  port?: number;
}

/** A browser keeps saves by port, so the usual ones are tried before 0, which is any. */
const USUAL_PORTS = [5650, 5651, 5652, 5653, 5654, 0];

export function registerPlay(program: Command): void {
  const command = program
    .command("play")
    .description(
      "serve the browser simulator, and reload it as files are saved",
    )
    .argument("[LEVEL]", TARGET_HELP)
    .option(
      "--port <N>",
      `the port on this computer (default: ${USUAL_PORTS[0]}, or another if that is busy)`,
      parsePort,
    );
  addLevelOptions(command).action(play);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && +text <= 0xffff) return +text;
  throw new InvalidArgumentError("Give a whole number up to 65535; 0 is any.");
}

async function play(target: string | undefined, flags: PlayFlags) {
  const { buildSites } = await import("../running/server/site.js");
  const { LOOPBACK, listen, simulatorServer } =
    await import("../running/server/serve.js");

  const sites = buildSites({ target, options: flags });
  let site = (await sites.next()).value!;
  report(site.status);
  // A project is work in progress, so its page shows the error until it is mended.
  if (site.status.error && !isProject(target ?? ".")) {
    process.exitCode = 1;
    await sites.return();
    return;
  }

  const server = simulatorServer(() => site);
  const ports = flags.port === undefined ? USUAL_PORTS : [flags.port];
  await listen(server, ports).catch(async ({ code }: NodeJS.ErrnoException) => {
    await sites.return();
    const cause = code === "EADDRINUSE" ? "is busy" : `is refused (${code})`;
    throw new Error(`port ${ports.at(-1)} ${cause}: try another --port`);
  });
  const { port } = server.address() as AddressInfo;
  console.log(`Open http://${LOOPBACK}:${port}/ to play. Ctrl+C stops.`);

  for await (const next of sites) {
    report(next.status, site.status);
    site = next;
  }
}

function isProject(target: string): boolean {
  const isFile = path.basename(target).toLowerCase() === "pococaster.json";
  const file = isFile ? target : path.join(target, "pococaster.json");
  return statOf(file) !== undefined;
}

/** Prints what is new since the last build. */
function report(status: Status, last?: Status): void {
  const { warnings, error, build } = status;
  const lines = warnings.filter((line) => !last?.warnings.includes(line));
  if (error && error !== last?.error) lines.push(...error.split("\n"));
  for (const line of lines) console.error(printable(line));
  if (last && !error && (last.error || build !== last.build)) {
    console.log("Rebuilt.");
  }
}
