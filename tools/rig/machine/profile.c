/*
 * Charges each bytecode's cost to its source line. In the ordinary build
 * nothing calls rigStep, and these functions do nothing.
 */
#include "rig.h"

#if PROFILE

/* As in modules.ts. If a program has such modules, their lines pay for all that they call. */
#define OWN_PREFIX "./own-"

/* The most bytecodes in one sample of such a program: many seconds of a board's time. */
#define MOST_STEPS 20000000

/* Reading the counter is slow in QEMU. Past this many, no line is charged, so that an endless loop shows soon. */
#define MOST_CHARGED_STEPS 2000000

typedef struct {
  Place place;
  int isOwn;
  Cost cost;
} Line;

/* Line 0 takes the cost of the line markers, which the ordinary build lacks. */
static Line lines[1 << 16];
static uint16_t lineAt[CODE_BYTES];
static int lineCount = 1, hasOwn;

static txMachine *machine;
static int isSampling;
/* The line that pays for the running bytecode, and the last that was not a marker. */
static Line *current = lines, *payer = lines;
static const txSlot *lastFrame;
static Cost since;
static uint32_t stepInstructions, steps;

static void markLines(const char *name, int isOwn, txByte *code, txByte *end,
                      int line) {
  for (txByte *next; code < end; code = next) {
    txU1 opcode = *code;
    next = rigNextOpcode(code);
    if (opcode != XS_CODE_LINE) {
      for (txByte *at = code; at < next; at++) lineAt[at - rigCode] = line;
    } else if (lineCount < 1 << 16) {
      lines[line = lineCount++] = (Line){{name, 0}, isOwn};
      memcpy(&lines[line].place.line, code + 1, 2);
    }
    /* After a function's body, the line that it interrupted goes on. */
    if (opcode >= XS_CODE_CODE_ARCHIVE_1 && opcode <= XS_CODE_CODE_ARCHIVE_4) {
      uint32_t length = 0;
      memcpy(&length, code + 1, next - code - 1);
      markLines(name, isOwn, next, next + length, line);
      next += length;
    }
  }
}

void rigProfileModule(txMachine *the, const char *name, txByte *code,
                      txByte *end) {
  int isOwn = !strncmp(name, OWN_PREFIX, strlen(OWN_PREFIX));
  machine = the;
  hasOwn |= isOwn;
  markLines(name, isOwn, code, end, 0);
}

static Line *lineOf(const txByte *code) {
  uintptr_t offset = (uintptr_t)code - (uintptr_t)rigCode;
  return offset < CODE_BYTES ? &lines[lineAt[offset]] : NULL;
}

/* A frame holds the address just after its call. */
static Line *ownCaller(const txSlot *frame) {
  for (; frame; frame = frame->next) {
    Line *line = lineOf(frame->value.frame.code - 1);
    if (line && line->isOwn) return line;
  }
  return lines;
}

static inline __attribute__((always_inline)) Cost scriptCost(void) {
  Cost now = rigCost(machine);
  now.instructions -= rigPainting.withCopying;
  return now;
}

__attribute__((noipa)) void rigStep(const void *code, const void *frame) {
  if (isSampling) {
    Cost now = scriptCost();
    current->cost.instructions +=
        now.instructions - since.instructions - stepInstructions;
    current->cost.floatOps += now.floatOps - since.floatOps;
    current->cost.bytes += now.bytes - since.bytes;
  }
  Line *line = lineOf(code);
  if (line == lines) {
    current = lines;
  } else if (line) {
    if (line->isOwn || !hasOwn) payer = line;
    else if (frame != lastFrame) payer = ownCaller(frame);
    lastFrame = frame;
    current = payer;
  }
  if (hasOwn && ++steps > MOST_CHARGED_STEPS) isSampling = 0;
  if (steps > MOST_STEPS) {
    rigFail(rigPlace(), "this would hold a board up for many seconds: is it an endless loop?");
  }
  if (isSampling) since = scriptCost();
}

Place rigPlace(void) { return payer->place; }

void rigProfileAside(void (*work)(txMachine *)) {
  rigStep(NULL, NULL);
  work(machine);
  since = scriptCost();
}

void rigProfileStart(void) {
  isSampling = 1;
  current = lines;
  steps = stepInstructions = 0;
  rigStep(NULL, NULL);
  lines[0].cost.instructions = 0;
  rigStep(NULL, NULL);
  stepInstructions = lines[0].cost.instructions - 1;
}

void rigProfileStop(const char *label) {
  rigStep(NULL, NULL);
  isSampling = 0;
  for (Line *line = lines + 1; line < lines + lineCount; line++) {
    if (!line->cost.instructions) continue;
    rigWrite("line\t%s\t%ld\t%lu\t%ld\t%s\t%u\n", label, line->cost.instructions,
             line->cost.floatOps, line->cost.bytes, line->place.module,
             line->place.line);
    line->cost = (Cost){0};
  }
}

#else

void rigProfileModule(txMachine *the, const char *name, txByte *code,
                      txByte *end) {}
Place rigPlace(void) { return (Place){0}; }
void rigProfileStart(void) {}
void rigProfileStop(const char *label) {}

#endif
