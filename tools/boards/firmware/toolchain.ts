import { packageVersion } from "../../root.js";
import { type Sdk, findSdk, sdkVersion } from "../sdk/sdk.js";
import { checkIdf, idfVersionFor } from "./idf.js";

/** The SDK, once ESP-IDF is there too. The Error names all that is missing, and not just the first. */
export function findToolchain(): Sdk {
  const causes: string[] = [];
  const attempt = <T>(find: () => T) => {
    try {
      return find();
    } catch (error) {
      causes.push((error as Error).message);
      return undefined;
    }
  };
  const sdk = attempt(findSdk);
  attempt(() => checkIdf(sdk && idfVersionFor(sdk.root)));
  if (sdk && causes.length === 0) return sdk;
  throw new Error(causes.join("\n\nAlso, "));
}

/** The versions of all that goes into firmware, for a bug report. */
export function describeToolchain({ root }: Sdk): string {
  return `pococaster ${packageVersion()}, SDK ${sdkVersion(root)}, ESP-IDF ${idfVersionFor(root)}`;
}
