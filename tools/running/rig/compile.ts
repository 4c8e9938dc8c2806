/** Compiles XS, the translated kernels, their glue and the machine folder into one program for QEMU. */
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { prepareEngineForXs } from "../../building/kernels/built.js";
import { type GameKernels, cOf } from "../../building/kernels/game.js";
import { BUILT_APP } from "../../building/kernels/modules.js";
import { PACKAGE_ROOT } from "../../root.js";
import {
  GCC,
  RIG,
  cached,
  checkToolchain,
  execute,
  installPackages,
} from "./toolchain.js";

const MACHINE = join(RIG, "machine");
const PROGRAM = "machine.elf";
const GLUE = join(PACKAGE_ROOT, "host/kernels");
const NATIVE = join(PACKAGE_ROOT, "host/native");

const FLAGS = [
  "-march=rv32imac",
  "-mabi=ilp32",
  "-misa-spec=2.2",
  "--specs=picolibc.specs",
  // The library's faster build, since an ESP32's memcpy moves whole words.
  "--picolibc-buildtype=release",
  // The rest are those of the SDK's ESP32 builds that change the code.
  "-Os",
  "-fno-inline-functions",
  "-fno-jump-tables",
  "-ffunction-sections",
  "-fdata-sections",
];

/** QEMU's `virt` machine has RAM from 0x80000000. */
const MEMORY = {
  __flash: 0x80000000,
  __flash_size: 4 << 20,
  __ram: 0x80400000,
  __ram_size: 500 << 20,
  __stack_size: 1 << 20,
};
export const RAM_MEGABYTES = 512;

const SOFT_FLOAT = ["sf", "df"]
  .flatMap((f) => [
    ...["add", "sub", "mul", "div"].map((name) => `${name}${f}3`),
    ..."neg eq ne ge gt le lt unord".split(" ").map((name) => `${name}${f}2`),
    ...["si", "di"].flatMap((i) => [
      `fix${f}${i}`,
      `fixuns${f}${i}`,
      `float${i}${f}`,
      `floatun${i}${f}`,
    ]),
  ])
  .concat("extendsfdf2", "truncdfsf2")
  .map((name) => `__${name}`);

/** Sources of XS that only other hosts need. */
const UNUSED = ["xsSnapshot.c", "xsLockdown.c", "xsProfile.c"];

/** The interpreter's jump to its next bytecode, and the same with the profiler's hook. */
const DISPATCH = "goto *bytes[byte]";
const PROFILED_DISPATCH = "goto *bytes[(rigStep(mxCode, mxFrame), byte)]";

/** The functions whose callers the linker sends through the machine's own C. */
const WRAPPED = [
  ...SOFT_FLOAT,
  "malloc",
  "fxAllocateSlots",
  "fxAbort",
  "fxCaptureErrorStack",
];
const WRAPPED_TO_PROFILE = ["fxNewSlot", "fxNewChunk", "fxNewGrowableChunk"];

/** The rig gives names their numbers as it starts. */
const IDS = ["-DPC_IDS_CONST=", "-DPC_ID(id)=0"];

/** Gives the program's path. It installs and compiles only what is not in the cache. */
export async function compileMachine(
  profile: boolean,
  game?: GameKernels,
): Promise<string> {
  const gccVersion = await checkToolchain();
  const packages = await installPackages(RIG, "XS");
  await prepareEngineForXs();
  const xs = join(packages, "@agoric/xsnap/moddable/xs");
  const flags = [
    ...FLAGS,
    '-DXSPLATFORM="platform.h"',
    ...["includes", "platforms", "sources"].map((at) => `-I${join(xs, at)}`),
    `-I${MACHINE}`,
  ];
  const platform = await readFile(join(MACHINE, "platform.h"), "utf8");
  const key = [gccVersion, platform, xs, ...FLAGS, ...UNUSED];

  const engine = await cached("xs", key, async (folder) => {
    console.error("Compiling XS for RV32IMAC...");
    const sources = await filesIn(join(xs, "sources"), ".c", UNUSED);
    await execute(GCC, [...flags, "-w", "-c", ...sources], folder);
  });
  const objects = await filesIn(engine, ".o", profile ? ["xsRun.o"] : []);
  if (profile) {
    const hooked = await cached(
      "profiler",
      [...key, PROFILED_DISPATCH],
      async (folder) => {
        const run = await readFile(join(xs, "sources/xsRun.c"), "utf8");
        const source = join(folder, "xsRun.c");
        await writeFile(source, run.replaceAll(DISPATCH, PROFILED_DISPATCH));
        await execute(GCC, [...flags, "-w", "-c", source], folder);
      },
    );
    objects.push(join(hooked, "xsRun.o"));
  }

  const kernels = join(BUILT_APP, "kernels.c");
  const translated = await cached(
    "kernels",
    [
      ...key,
      ...(await textsOf([
        kernels,
        join(BUILT_APP, "kernels.h"),
        ...(await filesIn(GLUE, ".h")),
      ])),
    ],
    async (folder) =>
      void (await execute(
        GCC,
        [...FLAGS, ...IDS, `-I${GLUE}`, "-c", kernels],
        folder,
      )),
  );
  const own = Object.entries(game ? cOf(game) : {});

  const folders = [GLUE, NATIVE, BUILT_APP, join(MACHINE, "sdk")];
  const sources = [
    ...(await filesIn(MACHINE, ".c")),
    ...(await filesIn(GLUE, ".c")),
    ...["layers.c", "screen-poco.c"].map((name) => join(NATIVE, name)),
    join(BUILT_APP, "kernel-callbacks.c"),
  ];
  const softFloat = join(MACHINE, "soft-float.S");
  const headers = await Promise.all(
    [MACHINE, ...folders].map((at) => filesIn(at, ".h")),
  );
  const wrapped = profile ? [...WRAPPED, ...WRAPPED_TO_PROFILE] : WRAPPED;
  const options = [
    ...["-DINCLUDE_XSPLATFORM", ...IDS],
    `-DMODDEF_POCOCASTER_GAMEKERNELS=${Number(!!game)}`,
    `-DPROFILE=${Number(profile)}`,
    `-DROUTINES=${SOFT_FLOAT}`,
    join(translated, "kernels.o"),
    ...objects,
    "--oslib=semihost",
    "--crt0=semihost",
    ...Object.entries(MEMORY).map(([name, at]) => `-Wl,--defsym=${name}=${at}`),
    ...wrapped.map((name) => `-Wl,--wrap=${name}`),
  ];
  const texts = await textsOf([...sources, softFloat, ...headers.flat()]);
  const linked = await cached(
    "machine",
    [...options, ...texts, ...own.flat()],
    async (folder) => {
      const includes = folders.map((each) => `-I${each}`);
      for (const [name, text] of own) await writeFile(join(folder, name), text);
      // The wrappers come last, so that a short jump reaches libgcc.
      const names = own.map(([name]) => name);
      const inputs = [...sources, ...names, ...options, softFloat];
      await execute(
        GCC,
        [...flags, ...includes, ...inputs, "-o", PROGRAM],
        folder,
      );
    },
  );
  return join(linked, PROGRAM);
}

function textsOf(files: string[]): Promise<string[]> {
  return Promise.all(files.map((file) => readFile(file, "utf8")));
}

async function filesIn(folder: string, ending: string, but: string[] = []) {
  return (await readdir(folder))
    .filter((name) => name.endsWith(ending) && !but.includes(name))
    .sort()
    .map((name) => join(folder, name));
}
