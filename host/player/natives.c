/* The native functions of shelf.ts. */
#include "board.h"

#include "mc.xs.h"
#include "xs.h"

#define SECTOR 4096

/* The heap grows by this many slots at a time, since free RAM lies in pieces. */
#define SLOTS_AT_ONCE 256

extern void fxGrowSlots(txMachine *the, txSize count);

static const uint8_t *shelfAt(uint32_t at) {
  uint32_t size;
  return pcShelf(&size) + at;
}

void xs_pc_shelf_bytes(xsMachine *the) {
  uint32_t size;
  pcShelf(&size);
  xsResult = xsInteger((xsIntegerValue)size);
}

/* Some of the shelf, as a Resource is some of the firmware. */
void xs_pc_shelf_view(xsMachine *the) {
  const uint8_t *bytes = shelfAt((uint32_t)xsToInteger(xsArg(0)));
  xsIntegerValue size = xsToInteger(xsArg(1));
  xsResult = xsNewHostObject(NULL);
  xsSetHostBuffer(xsResult, (void *)bytes, size);
  xsPetrifyHostBuffer(xsResult);
  xsDefine(xsResult, xsID_byteLength, xsInteger(size), xsDontSet);
}

/* As in src/numbers/hash.ts. */
static uint32_t mix(uint32_t hash, uint32_t word) {
  hash ^= word;
  hash ^= hash << 13;
  hash ^= hash >> 17;
  return hash ^ hash << 5;
}

void xs_pc_shelf_mix(xsMachine *the) {
  uint32_t hash = (uint32_t)xsToInteger(xsArg(0));
  const uint32_t *word = (const void *)shelfAt((uint32_t)xsToInteger(xsArg(1)));
  const uint32_t *end = word + xsToInteger(xsArg(2)) / 4;
  while (word < end) hash = mix(hash, *word++);
  xsResult = xsInteger((xsIntegerValue)hash);
}

void xs_pc_shelf_writeWord(xsMachine *the) {
  xsIntegerValue word = xsToInteger(xsArg(1));
  pcWriteShelf((uint32_t)xsToInteger(xsArg(0)), &word, 4);
}

/*
 * XS links an archive by reading it in order, and writing back the pieces whose
 * ids it changes. Here those go to a copy, so a power cut cannot harm the cartridge.
 */
typedef struct {
  const uint8_t *archive;
  uint32_t copyAt, copied;
  /* The checksum of the words that have been copied, and the start of the next. */
  uint32_t hash, word;
} Link;

static txBoolean readArchive(void *link, size_t at, void *bytes, size_t size) {
  c_memcpy(bytes, ((Link *)link)->archive + at, size);
  return 1;
}

static int append(Link *link, const uint8_t *bytes, uint32_t size) {
  uint32_t at = link->copyAt + link->copied, i;
  for (i = 0; i < size; i++) {
    link->word = link->word >> 8 | (uint32_t)bytes[i] << 24;
    if (++link->copied % 4 == 0) link->hash = mix(link->hash, link->word);
  }
  return pcWriteShelf(at, bytes, size);
}

static int copyUpTo(Link *link, uint32_t end) {
  uint8_t bytes[256];
  while (link->copied < end) {
    uint32_t size = end - link->copied;
    if (size > sizeof(bytes)) size = sizeof(bytes);
    c_memcpy(bytes, link->archive + link->copied, size);
    if (!append(link, bytes, size)) return 0;
  }
  return 1;
}

static txBoolean writeCopy(void *data, size_t at, void *bytes, size_t size) {
  Link *link = data;
  return at >= link->copied && copyUpTo(link, at) && append(link, bytes, size);
}

static txBoolean refuse(void *link, size_t at, void *bytes, size_t size) {
  (void)link, (void)at, (void)bytes, (void)size;
  return 0;
}

/* The copy follows its checksum, which starts a sector and is written last. */
void xs_pc_shelf_link(xsMachine *the) {
  Link link = {shelfAt((uint32_t)xsToInteger(xsArg(0))),
               (uint32_t)xsToInteger(xsArg(2)), 0,
               (uint32_t)xsToInteger(xsArg(3)), 0};
  uint32_t size = (uint32_t)xsToInteger(xsArg(1));
  if (pcEraseShelf(link.copyAt - 4, (4 + size + SECTOR - 1) & ~(SECTOR - 1)) &&
      fxMapArchive(the, the->preparation, &link, SECTOR, readArchive, writeCopy) &&
      copyUpTo(&link, size)) {
    pcWriteShelf(link.copyAt - 4, &link.hash, 4);
  }
}

void xs_pc_shelf_use(xsMachine *the) {
  Link link = {shelfAt((uint32_t)xsToInteger(xsArg(0))), 0, 0, 0, 0};
  int isLinked =
      fxMapArchive(the, the->preparation, &link, SECTOR, readArchive, refuse) != NULL;
  if (isLinked) pcUseArchive(the, link.archive);
  xsResult = xsBoolean(isLinked);
}

/* The SDK overwrites memory if it grows the heap when RAM is all but spent, so this looks first. */
void xs_pc_addSlots(xsMachine *the) {
  xsIntegerValue count = xsToInteger(xsArg(0));
  while (count > 0) {
    /* XS keeps one slot of each piece for itself, and needs two more. */
    txSize piece = (count < SLOTS_AT_ONCE ? count : SLOTS_AT_ONCE) + 2;
    void *volatile room = c_malloc(2 * SLOTS_AT_ONCE * sizeof(txSlot));
    if (!room) break;
    c_free(room);
    fxGrowSlots(the, piece);
    count -= piece - 1;
  }
  xsResult = xsBoolean(count <= 0);
}

void xs_pc_description(xsMachine *the) {
  xsResult = xsString((char *)pcDescription());
}

void xs_pc_watchGame(xsMachine *the) {
  pcWatchGame(the, (uint32_t)xsToInteger(xsArg(0)));
}

/* A cartridge's place is a multiple of a sector, so the fault fits in its low bits. */
void xs_pc_takeFault(xsMachine *the) {
  uint32_t at;
  int fault = pcTakeFault(&at);
  xsResult = xsInteger(fault ? (xsIntegerValue)at | fault : 0);
}

void xs_pc_restart(xsMachine *the) {
  (void)the;
  pcRestart();
}
