/** Which way imports may point: `npm run lint:imports`. */

/** Whatever is in `from` may import only what matches one of `allowed`, besides its own files. */
const only = (from, allowed, comment) => ({
  name: `imports-of-${from.replace("/", "-")}`,
  comment,
  severity: "error",
  from: { path: `^${from}/` },
  to: { pathNot: [`^${from}/`, ...allowed] },
});

const TOOLS = ["reading", "building", "running", "boards", "commands"];

export default {
  forbidden: [
    only("src", [], "The engine imports nothing outside src."),
    only("boards", ["^src/"], "The table of boards is shared by all."),
    {
      name: "imports-of-host",
      comment: "Device code depends on the engine and the SDK alone.",
      severity: "error",
      from: { path: "^host/", pathNot: "^host/transpile" },
      to: { pathNot: "^(host|src|boards)/", couldNotResolve: false },
    },
    only(
      "sim",
      ["^(src|boards|host/player|node_modules)/"],
      "The pages run in a browser, and tools imports them.",
    ),
    ...TOOLS.map((group, i) => ({
      name: `imports-of-tools-${group}`,
      comment: `Each group of tools imports only from those before it: ${TOOLS.join(", ")}.`,
      severity: "error",
      from: { path: `^tools/${group}/` },
      to: {
        path: [
          "^(demo|examples|template|bench|test)/",
          ...TOOLS.slice(i + 1).map((later) => `^tools/${later}/`),
        ],
      },
    })),
    {
      name: "imports-of-games",
      comment: 'A game uses the public API: import from "pococaster".',
      severity: "error",
      from: { path: "^(demo|examples|template)/" },
      to: {
        path: "^(src|boards|host|sim|tools|bench|test)/",
        pathNot: "^(src|src/circle|tools)/index|^host/exports/",
      },
    },
    {
      name: "no-cycle-of-files",
      comment: "Two files may share types, but not code in both directions.",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "no-cycle-of-folders",
      scope: "folder",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: "^examples/[^/]*/build/",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
    },
  },
};
