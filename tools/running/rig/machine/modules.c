/* Loads ES modules from one flat folder, each compiled on its own as the SDK does. */
#include "rig.h"

void fxRemapIDs(txMachine *the, txByte *code, txSize size, txID *ids);

txByte rigCode[CODE_BYTES];
static txSize codeSize;

txByte *rigNextOpcode(txByte *code) {
  int size = gxCodeSizes[(txU1)*code];
  if (size > 0) return code + size;
  if (size == 0) return code + 1 + sizeof(txID);
  uint32_t length = 0;
  memcpy(&length, code + 1, -size);
  return code + 1 - size + length;
}

/*
 * The SDK's linker makes functions and string literals refer to flash. Left as
 * parsed, each would be copied to the heap whenever it was evaluated.
 */
static void runInPlace(txByte *code, txByte *end) {
  for (; code < end; code = rigNextOpcode(code)) {
    txU1 opcode = *code;
    if (opcode >= XS_CODE_CODE_1 && opcode <= XS_CODE_CODE_4) {
      *code = opcode - XS_CODE_CODE_1 + XS_CODE_CODE_ARCHIVE_1;
    } else if (opcode >= XS_CODE_STRING_1 && opcode <= XS_CODE_STRING_4) {
      *code = opcode - XS_CODE_STRING_1 + XS_CODE_STRING_ARCHIVE_1;
    }
  }
}

txID fxFindModule(txMachine *the, txSlot *realm, txID importer, txSlot *name) {
  /* A copy, since a key made from a literal would be taken for part of the heap. */
  char path[C_PATH_MAX];
  return fxNewNameC(the, fxToStringBuffer(the, name, path, sizeof path));
}

void fxLoadModule(txMachine *the, txSlot *module, txID id) {
  char *name = strdup(fxGetKeyName(the, id));
  txStringCStream source = {0};
  source.buffer = rigReadFile(the, name, &source.size);

  txParser parser;
  txParserJump jump;
  fxInitializeParser(&parser, the, the->parserBufferSize, the->parserTableModulo);
  parser.firstJump = &jump;
  if (c_setjmp(jump.jmp_buf)) mxSyntaxError("cannot parse %s", name);
  parser.path = fxNewParserSymbol(&parser, name);
  fxParserTree(&parser, &source, fxStringCGetter, PROFILE ? mxDebugFlag : 0, NULL);
  fxParserHoist(&parser);
  fxParserBind(&parser);
  txScript *script = fxParserCode(&parser);
  fxTerminateParser(&parser);
  if (!script) mxSyntaxError("cannot compile %s", name);
  if (codeSize + script->codeSize > CODE_BYTES) mxRangeError("too much code");

  txByte *code = memcpy(rigCode + codeSize, script->codeBuffer, script->codeSize);
  codeSize += script->codeSize;
  runInPlace(code, rigCode + codeSize);
  if (script->symbolsBuffer) {
    txID count, *ids;
    txByte *symbol = script->symbolsBuffer;
    mxDecodeID(symbol, count);
    ids = calloc(count, sizeof *ids);
    for (txID i = 1; i < count; i++, symbol += strlen((char *)symbol) + 1) {
      ids[i] = fxNewNameC(the, (char *)symbol);
    }
    fxRemapIDs(the, code, script->codeSize, ids);
  }
  rigProfileModule(the, name, code, rigCode + codeSize);
  txScript inPlace = {.codeBuffer = code, .codeSize = script->codeSize};
  fxResolveModule(the, module, id, &inPlace, NULL, NULL);
}
