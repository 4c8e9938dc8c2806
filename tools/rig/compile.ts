/** Compiles XS, the translated kernels, their glue and the machine folder into one program for QEMU. */
import { readFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BUILT_APP } from "../kernels/built.js";
import { PACKAGE_ROOT } from "../root.js";
import { GCC, RIG, cached, execute } from "./toolchain.js";

const MACHINE = join(RIG, "machine");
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
const PROFILED_DISPATCH = "goto *bytes[(rigStep(mxCode), byte)]";

export interface Build {
  packages: string;
  gccVersion: string;
  profile: boolean;
}

/** XS and the kernels are cached. The rest is compiled afresh, into `output`. */
export async function compileMachine(build: Build, output: string) {
  const xs = join(build.packages, "@agoric/xsnap/moddable/xs");
  const flags = [
    ...FLAGS,
    '-DXSPLATFORM="platform.h"',
    ...["includes", "platforms", "sources"].map((at) => `-I${join(xs, at)}`),
    `-I${MACHINE}`,
  ];
  const platform = await readFile(join(MACHINE, "platform.h"), "utf8");
  const key = [build.gccVersion, platform, xs, ...FLAGS, ...UNUSED];

  const engine = await cached("xs", key, async (folder) => {
    console.error("Compiling XS for RV32IMAC...");
    const sources = await filesIn(join(xs, "sources"), ".c", UNUSED);
    await execute(GCC, [...flags, "-w", "-c", ...sources], folder);
  });
  const objects = await filesIn(engine, ".o", build.profile ? ["xsRun.o"] : []);
  if (build.profile) {
    const hooked = await cached("profiler", key, async (folder) => {
      const run = await readFile(join(xs, "sources/xsRun.c"), "utf8");
      const source = join(folder, "xsRun.c");
      await writeFile(source, run.replaceAll(DISPATCH, PROFILED_DISPATCH));
      await execute(GCC, [...flags, "-w", "-c", source], folder);
    });
    objects.push(join(hooked, "xsRun.o"));
  }

  const kernels = join(BUILT_APP, "kernels.c");
  const texts = [kernels, ...(await filesIn(GLUE, ".h"))].map((file) =>
    readFile(file, "utf8"),
  );
  const translated = await cached(
    "kernels",
    [...key, ...(await Promise.all(texts))],
    async (folder) =>
      void (await execute(GCC, [...FLAGS, `-I${GLUE}`, "-c", kernels], folder)),
  );

  const folders = [GLUE, NATIVE, BUILT_APP, join(MACHINE, "sdk")];
  await execute(GCC, [
    ...flags,
    ...folders.map((folder) => `-I${folder}`),
    ...["-DINCLUDE_XSPLATFORM", "-DPC_IDS_CONST=", "-DPC_ID(id)=0"],
    `-DPROFILE=${Number(build.profile)}`,
    `-DROUTINES=${SOFT_FLOAT}`,
    ...(await filesIn(MACHINE, ".c")),
    ...(await filesIn(GLUE, ".c")),
    ...["layers.c", "screen-poco.c"].map((name) => join(NATIVE, name)),
    join(BUILT_APP, "kernel-callbacks.c"),
    join(translated, "kernels.o"),
    ...objects,
    // Last, so that a short jump reaches libgcc.
    join(MACHINE, "soft-float.S"),
    "--oslib=semihost",
    "--crt0=semihost",
    ...Object.entries(MEMORY).map(([name, at]) => `-Wl,--defsym=${name}=${at}`),
    ...[...SOFT_FLOAT, "malloc"].map((f) => `-Wl,--wrap=${f}`),
    "-o",
    output,
  ]);
}

async function filesIn(folder: string, ending: string, but: string[] = []) {
  return (await readdir(folder))
    .filter((name) => name.endsWith(ending) && !but.includes(name))
    .sort()
    .map((name) => join(folder, name));
}
