/*
 * Charges each bytecode's cost to its source line, and notes which lines called
 * that one. In the ordinary build nothing calls rigStep, and these functions do nothing.
 */
#include "rig.h"

#if PROFILE

/* As in modules.ts. If a program has such modules, their lines pay for all that they call in the others. */
#define OWN_PREFIX "./own-"

/* The most bytecodes in one sample of such a program: many seconds of a board's time. */
#define MOST_STEPS 20000000

/* Reading the counter is slow in QEMU. Past this many, no line is charged, so that an endless loop shows soon. */
#define MOST_CHARGED_STEPS 2000000

typedef struct {
  Place place;
  int isOwn;
} Line;

/* Line 0 stands for the line markers, which the ordinary build lacks. */
static Line lines[1 << 16];
static uint16_t lineAt[CODE_BYTES];
static int lineCount = 1, hasOwn;

/* A line, as it was reached from one chain of callers. */
typedef struct Site {
  const Line *line;
  struct Site *caller;
  /* The next site of the same line. */
  struct Site *other;
  Cost cost;
  /* The part of the cost that is the line's own bytecodes, other than its calls. */
  uint32_t interpreted;
} Site;

/* Site 0 calls the first function, and takes the cost of the markers. */
static Site sites[1 << 16] = {{lines}};
static Site *firstSiteOf[1 << 16];
static int siteCount = 1;

/* A function that is running. XS's frames would not do, since a tail call replaces its caller's. */
typedef struct {
  const txSlot *frame;
  Site *caller, *payer;
} Call;

#define MOST_CALLS 4096
static Call calls[MOST_CALLS] = {{(txSlot *)UINTPTR_MAX, sites, sites}};
static Call *call = calls;

static txMachine *machine;
static int isSampling;
/* The site that pays for the running bytecode, and what that bytecode is. */
static Site *current = sites;
static int isInterpreting;
static txU1 lastOpcode;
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

static Site *siteOf(const Line *line, Site *caller) {
  Site **first = &firstSiteOf[line - lines];
  for (Site *site = *first; site; site = site->other) {
    if (site->caller == caller) return site;
  }
  if (siteCount == 1 << 16) return *first ? *first : caller;
  rigWrite("site\t%d\t%d\t%s\t%u\n", siteCount, caller - sites,
           line->place.module, line->place.line);
  sites[siteCount] = (Site){line, caller, *first};
  return *first = &sites[siteCount++];
}

/* The callers of what a site calls. A line is among them once, so recursion makes few chains. */
static Site *callerAt(Site *site) {
  for (Site *up = site->caller; up; up = up->caller) {
    if (up->line == site->line) return site->caller;
  }
  return site;
}

static int isBetween(txU1 opcode, txU1 first, txU1 last) {
  return opcode >= first && opcode <= last;
}

/* Makes `call` the function that a bytecode is in. The stack grows downward. */
static void followCalls(txU1 opcode, const txSlot *frame) {
  int begins = isBetween(opcode, XS_CODE_BEGIN_SLOPPY, XS_CODE_BEGIN_STRICT_FIELD);
  if (begins && frame == call->frame &&
      isBetween(lastOpcode, XS_CODE_RUN_TAIL, XS_CODE_RUN_TAIL_4)) {
    call->caller = callerAt(call->payer);
    return;
  }
  while (call->frame < frame || (begins && call->frame == frame)) call--;
  if (call->frame == frame || call == calls + MOST_CALLS - 1) return;
  Call next = {frame, callerAt(call->payer), call->payer};
  *++call = next;
}

static inline __attribute__((always_inline)) Cost scriptCost(void) {
  Cost now = rigCost(machine);
  now.instructions -= rigPainting.withCopying;
  return now;
}

__attribute__((noipa)) void rigStep(const void *code, const void *frame) {
  if (isSampling) {
    Cost now = scriptCost();
    uint32_t spent = now.instructions - since.instructions - stepInstructions;
    current->cost.instructions += spent;
    current->cost.floatOps += now.floatOps - since.floatOps;
    current->cost.bytes += now.bytes - since.bytes;
    if (isInterpreting) current->interpreted += spent;
  }
  Line *line = lineOf(code);
  if (line) {
    txU1 opcode = *(const txU1 *)code;
    if (hasOwn) followCalls(opcode, frame);
    if (line != lines && (line->isOwn || !hasOwn)) {
      call->payer = siteOf(line, call->caller);
    }
    current = line == lines ? sites : call->payer;
    isInterpreting = line->isOwn && !isBetween(opcode, XS_CODE_RUN, XS_CODE_RUN_TAIL_4);
    lastOpcode = opcode;
    rigCheckStack();
  }
  if (hasOwn && ++steps > MOST_CHARGED_STEPS) isSampling = 0;
  if (steps > MOST_STEPS) {
    rigFail(rigPlace(), "this would hold a board up for many seconds: is it an endless loop?");
  }
  if (isSampling) since = scriptCost();
}

Place rigPlace(void) { return call->payer->line->place; }

void rigProfileAside(void (*work)(txMachine *)) {
  rigStep(NULL, NULL);
  work(machine);
  since = scriptCost();
}

void rigProfileStart(void) {
  isSampling = 1;
  current = sites;
  steps = stepInstructions = 0;
  rigStep(NULL, NULL);
  sites[0].cost.instructions = 0;
  rigStep(NULL, NULL);
  stepInstructions = sites[0].cost.instructions - 1;
}

void rigProfileStop(const char *label) {
  rigStep(NULL, NULL);
  isSampling = 0;
  for (Site *site = sites + 1; site < sites + siteCount; site++) {
    if (!site->cost.instructions) continue;
    rigWrite("line\t%s\t%ld\t%lu\t%ld\t%d\t%ld\n", label, site->cost.instructions,
             site->cost.floatOps, site->cost.bytes, site - sites, site->interpreted);
    site->cost = (Cost){0};
    site->interpreted = 0;
  }
}

#else

void rigProfileModule(txMachine *the, const char *name, txByte *code,
                      txByte *end) {}
Place rigPlace(void) { return (Place){0}; }
void rigProfileStart(void) {}
void rigProfileStop(const char *label) {}

#endif
