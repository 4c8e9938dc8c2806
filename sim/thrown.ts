/** Only an Error has a stack. So a project's code notes where it throws anything else: tools/building/project/watched.ts writes the calls. */
let last: { value: unknown; stack?: string } | undefined;

Object.assign(globalThis, {
  $noteThrow(value: unknown) {
    last = { value, stack: new Error().stack };
    return value;
  },
});

/** The stack of what has just been thrown, or "" if that is not known. */
export function stackOf(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.stack ?? "";
  return (last?.value === thrown && last?.stack) || "";
}
