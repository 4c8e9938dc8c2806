/** The reference: `npm run reference`. It fails if a public name has no comment, or leads to a type that is not public. */
import { OptionDefaults } from "typedoc";

export default {
  name: "pococaster",
  entryPoints: ["src/index.ts", "tools/index.ts", "host/exports/host.d.ts"],
  out: "build/reference",
  readme: "none",
  excludeProtected: true,
  disableSources: true,
  skipErrorChecking: true,
  modifierTags: [...OptionDefaults.modifierTags, "@kernel", "@hot"],
  blockTags: [...OptionDefaults.blockTags, "@cut"],
  excludeTags: [...OptionDefaults.excludeTags, "@cut", "@hot"],
  validation: { notDocumented: true },
  // A field such as `x` or `width` explains itself.
  requiredToBeDocumented: [
    "Class",
    "Function",
    "Interface",
    "Method",
    "TypeAlias",
    "Variable",
  ],
  // The reference spells these out where they are used, or shows a class that is one.
  intentionallyNotExported: [
    "CellsPlan",
    "Entry",
    "MenuHost",
    "Named",
    "Panel",
    "Stack",
    "Walker",
  ],
  // These have comments, which TypeDoc loses through `Pick` and `Omit`.
  intentionallyNotDocumented: [
    "StageKind.think",
    "Play.bookmark",
    "Play.resume",
    "Play.hash",
    "MenuOptions.when",
    "MenuOptions.choose",
  ].map((name) => `src.${name}`),
  treatWarningsAsErrors: true,
};
