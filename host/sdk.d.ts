// The SDK has had these since 6.0.0; @moddable/typings does not have them yet.
declare function Native(destructor: string): new () => object;
// eslint-disable-next-line @typescript-eslint/no-explicit-any
declare function native(name: string): (...values: unknown[]) => any;
