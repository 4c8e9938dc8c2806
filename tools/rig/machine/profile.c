/*
 * Charges each bytecode's cost to its source line. In the ordinary build
 * nothing calls rigStep, and these functions do nothing.
 */
#include "rig.h"

#if PROFILE

typedef struct {
  const char *module;
  uint16_t number;
  Cost cost;
} Line;

/* Line 0 takes the cost of the line markers, which the ordinary build lacks. */
static Line lines[1 << 16];
static uint16_t lineAt[CODE_BYTES];
static int lineCount = 1;

static txMachine *machine;
static Line *current;
static Cost since;
static uint32_t stepInstructions;

void rigProfileModule(const char *name, txByte *code, txByte *end) {
  for (int line = 0; code < end; code = rigNextOpcode(code)) {
    if ((txU1)*code != XS_CODE_LINE) {
      lineAt[code - rigCode] = line;
    } else if (lineCount < 1 << 16) {
      lines[line = lineCount++].module = name;
      memcpy(&lines[line].number, code + 1, 2);
    }
  }
}

__attribute__((noipa)) void rigStep(const void *code) {
  if (!machine) return;
  Cost now = rigCost(machine);
  now.instructions -= rigPainting.withCopying;
  current->cost.instructions +=
      now.instructions - since.instructions - stepInstructions;
  current->cost.floatOps += now.floatOps - since.floatOps;
  current->cost.bytes += now.bytes - since.bytes;
  uintptr_t offset = (const txByte *)code - rigCode;
  if (offset < CODE_BYTES) current = &lines[lineAt[offset]];
  since = rigCost(machine);
  since.instructions -= rigPainting.withCopying;
}

void rigProfileStart(txMachine *the) {
  machine = the;
  current = lines;
  stepInstructions = 0;
  rigStep(NULL);
  lines[0].cost.instructions = 0;
  rigStep(NULL);
  stepInstructions = lines[0].cost.instructions - 1;
}

void rigProfileStop(const char *label) {
  rigStep(NULL);
  machine = NULL;
  for (Line *line = lines + 1; line < lines + lineCount; line++) {
    if (!line->cost.instructions) continue;
    rigWrite("line\t%s\t%lu\t%lu\t%lu\t%s\t%u\n", label, line->cost.instructions,
             line->cost.floatOps, line->cost.bytes, line->module, line->number);
    line->cost = (Cost){0};
  }
}

#else

void rigProfileModule(const char *name, txByte *code, txByte *end) {}
void rigProfileStart(txMachine *the) {}
void rigProfileStop(const char *label) {}

#endif
