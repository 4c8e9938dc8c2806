// These have no types of their own. What they give is checked before it is used.

declare module "parse-bmfont-ascii" {
  export default function parse(text: string): unknown;
}

declare module "parse-bmfont-binary" {
  export default function parse(bytes: Buffer): unknown;
}
