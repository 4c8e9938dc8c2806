/** Finds the files, exports and packages that nothing uses: `npm run lint:unused`. */
export default {
  // What is run by its path, or listed in a manifest or a pococaster.json, and so is never imported.
  entry: [
    "{src,src/circle,tools}/index.ts",
    "tools/building/project/{register,hooks}.ts",
    "tools/running/*/guest/*.ts",
    "sim/{page,player,install}/main.ts",
    "sim/kernel-checks.ts",
    "host/{exports,skin,mod/loader}/*",
    "host/transpile.mjs",
    "host/{native/run,player/player}.ts",
    "{demo,template,examples/*}/{main,game,art,benchmark}.ts",
    "demo/{art,levels}/index.ts",
    "examples/crawler/art/*.ts",
    "demo/music/compose.ts",
    "bench/programs/*.ts",
    "{test,template,examples}/**/*.test.ts",
    "test/xs/programs/*.ts",
    "test/{demo/film.ts,manual/draw-*.ts,native/register.mjs}",
  ],
  ignore: ["test/fixtures/**"],
  ignoreExportsUsedInFile: true,
  // The first two are loaded by `createRequire`, and the last by the paths of its files.
  ignoreDependencies: ["bdfparser", "gifenc", "@moddable/typings"],
  // The SDK supplies its own modules, and Debian the compilers.
  exclude: ["unlisted", "binaries"],
};
