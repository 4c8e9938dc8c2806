/** The reference: `npm run reference`. It fails if a public name has no comment, or leads to a type that is not public. */
import { OptionDefaults } from "typedoc";

export default {
  name: "pococaster",
  entryPoints: ["src/index.ts", "tools/index.ts", "host/exports/host.d.ts"],
  out: "build/reference",
  readme: "none",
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
  treatWarningsAsErrors: true,
};
