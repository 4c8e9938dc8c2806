/* The SDK's linker numbers the names that C uses. Here each xsID_name is an element of this. */
extern xsIdentifier rigIds[];

#define xsmcToReference(slot) fxToReference(the, &(slot))
