/**
 * Ends an endless loop in a game, which would otherwise freeze the tab for good.
 * Each turn of the game's loops calls `$turn`: tools/building/project/watched.ts writes the calls.
 */
const PATIENCE_SECONDS = 2;

/** The clock is slow to read, and a painter's loop turns for every pixel. */
const TURNS_A_LOOK = 16;

/** A longer gap between two looks at the clock is more likely a breakpoint than work. */
const LONGEST_GAP_MS = 250;

let turns = 0;
let busyMs = 0;
let lookedAt: number | undefined;

function $turn(): void {
  if (++turns < TURNS_A_LOOK) return;
  const now = performance.now();
  // A timer runs only once the game has let the page go on.
  if (lookedAt === undefined) setTimeout(rest);
  busyMs += Math.min(now - (lookedAt ?? now), LONGEST_GAP_MS);
  lookedAt = now;
  // From here on every turn throws, so that no `catch` can keep a loop going.
  if (busyMs > PATIENCE_SECONDS * 1000) {
    throw new Error(
      `this is still running after ${PATIENCE_SECONDS} seconds: is it an endless loop?`,
    );
  }
  turns = 0;
}

function rest(): void {
  turns = busyMs = 0;
  lookedAt = undefined;
}

export function watchLoops(): void {
  Object.assign(globalThis, { $turn });
}
