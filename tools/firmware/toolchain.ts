import { type Sdk, findSdk } from "../sdk/sdk.js";
import { checkIdf } from "./idf.js";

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
  attempt(checkIdf);
  if (sdk && causes.length === 0) return sdk;
  throw new Error(causes.join("\n\nAlso, "));
}
