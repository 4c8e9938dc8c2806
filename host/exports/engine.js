// XS resolves a relative import from a module's name, so "pococaster" cannot be src/index.ts itself.
export * from "pococaster/src/index";
