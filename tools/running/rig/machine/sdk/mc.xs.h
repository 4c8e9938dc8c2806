/* The SDK's linker numbers the names that C uses. Here they are looked up at run time. */
#define xsID_begin xsID("begin")
#define xsID_end xsID("end")
#define xsID_paintWithFills fxID(the, "paintWithFills")

#define xsmcToReference(slot) fxToReference(the, &(slot))
