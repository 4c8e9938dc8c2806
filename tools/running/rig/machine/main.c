/*
 * Runs one program on XS. It reads its modules and files from QEMU's working
 * folder, and writes what it finds to `log` there, a tab-separated line each.
 */
#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include "rig.h"

/* Far more memory than a board has: the baselines need it. memory.c collects often, which is quicker with less. */
#define HEAP_BYTES (16 << 20)
#define HEAP_SLOTS (PROFILE ? 1 << 16 : 1 << 18)

uint32_t rigFloatOps, rigMallocBytes;

static int logFile;

void *__real_malloc(size_t size);

/* A SharedArrayBuffer lies outside XS's heap, and still counts as allocated. */
void *__wrap_malloc(size_t size) {
  rigMallocBytes += size;
  return __real_malloc(size);
}

/* Each call clears some of the stack, and what memset costs would otherwise turn on where that lies. */
txSlot *__wrap_fxAllocateSlots(txMachine *the, txSize count) {
  return memalign(sizeof(txSlot), count * sizeof(txSlot));
}

void rigWrite(const char *format, ...) {
  static char line[4096];
  va_list values;
  va_start(values, format);
  int length = vsnprintf(line, sizeof line, format, values);
  va_end(values);
  if (length >= (int)sizeof line) {
    fprintf(stderr, "a line of the log is over %d bytes\n", (int)sizeof line);
    exit(1);
  }
  write(logFile, line, length);
}

/* The bytes of a file, with a zero after them. */
void *rigReadFile(txMachine *the, const char *path, txInteger *size) {
  int file = open(path, O_RDONLY);
  if (file < 0) mxUnknownError("there is no file %s", path);
  *size = lseek(file, 0, SEEK_END);
  lseek(file, 0, SEEK_SET);
  char *bytes = calloc(*size + 1, 1);
  if (!bytes || read(file, bytes, *size) != *size) {
    mxUnknownError("cannot read %s", path);
  }
  close(file);
  return bytes;
}

/* A host buffer, as a Resource in flash is. */
static void file(txMachine *the) {
  txInteger size;
  void *bytes = rigReadFile(the, fxToString(the, mxArgv(0)), &size);
  mxPush(mxSharedArrayBufferConstructor);
  mxNew();
  mxPushInteger(size);
  mxRunCount(1);
  mxPullSlot(mxResult);
  memcpy(mxResult->value.reference->next->value.host.data, bytes, size);
  free(bytes);
}

/*
 * The collector is off meanwhile, so the heap's growth is all that was
 * allocated. It runs beforehand if need be, so that no sample pays for room.
 */
static void measure(txMachine *the) {
  if (the->maximumHeapCount - the->currentHeapCount < HEAP_SLOTS / 2 ||
      the->maximumChunksSize - the->currentChunksSize < HEAP_BYTES / 2) {
    fxCollectGarbage(the);
  }
  fxEnableGarbageCollection(the, 0);
  mxPushUndefined();
  mxPushSlot(mxArgv(1));
  mxCall();
  rigPainting = (Painting){0};
  rigProfileStart();
  Cost before = rigCost(the);
  mxRunCount(0);
  Cost after = rigCost(the);
  txSlot *name = mxIsStringPrimitive(the->stack) ? the->stack : mxArgv(0);
  const char *label = fxToString(the, name);
  rigProfileStop(label);
  mxPop();
  rigWrite("cost\t%s\t%lu\t%lu\t%lu\t%lu\t%lu\n", label,
           after.instructions - before.instructions - rigPainting.withCopying,
           after.floatOps - before.floatOps, after.bytes - before.bytes,
           rigPainting.instructions, rigPainting.pixels);
  fxEnableGarbageCollection(the, 1);
}

static void report(txMachine *the) {
  fxToString(the, mxArgv(0));
  fxToString(the, mxArgv(1));
  rigWrite("report\t%s\t%s\n", mxArgv(0)->value.string,
           mxArgv(1)->value.string);
}

static const struct {
  char *name;
  txCallback callback;
} natives[] = {
    {"file", file},
    {"measure", measure},
    {"report", report},
    {"actAsBoard", rigActAsBoard},
    {"noteMemory", rigNoteMemory},
    {"openPoco", rigOpenPoco},
    {"begin", rigBegin},
    {"end", rigEnd},
    {"hashPixels", rigHashPixels},
    {"castRays", rigCastRays},
};

static txCreation creation = {
    .initialChunkSize = HEAP_BYTES,
    .incrementalChunkSize = HEAP_BYTES,
    .initialHeapCount = HEAP_SLOTS,
    .incrementalHeapCount = HEAP_SLOTS,
    .stackCount = 65536,
    .initialKeyCount = 8192,
    .incrementalKeyCount = 1024,
    .nameModulo = 1993,
    .symbolModulo = 127,
    .parserBufferSize = 1 << 16,
    .parserTableModulo = 1993,
};

int main(void) {
  logFile = open("log", O_WRONLY | O_CREAT | O_TRUNC, 0644);
  txMachine *the = fxCreateMachine(&creation, "rig", NULL, XS_NO_ID);
  if (!the || logFile < 0) return 1;
  fxBeginHost(the);
  mxTry(the) {
    rigAddNatives(the);
    txSlot *rig = (fxNewObject(the), the->stack);
    for (size_t i = 0; i < sizeof natives / sizeof natives[0]; i++) {
      txID id = fxID(the, natives[i].name);
      fxNewHostFunction(the, natives[i].callback, 0, id, XS_NO_ID);
      mxPushSlot(rig);
      mxSetID(id);
      mxPop();
    }
    mxPushUndefined();
    mxPushStringC("./main.js");
    fxAwaitImport(the, XS_IMPORT_DEFAULT);
    mxCall();
    mxPushSlot(rig);
    mxRunCount(1);
    rigWrite("end\n");
  }
  mxCatch(the) { rigFailWithException(the); }
  return 0;
}
