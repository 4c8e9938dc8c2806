/*
 * mcsim without a window. It loads an app's mc.so, and obeys commands on its
 * standard input, one a line:
 *
 *   turn N           run the next N timers, moving the clock to each
 *   stall MS         move the clock, as a slow frame would
 *   cost MS          from now on, stall for this long in each area that is sent
 *   touch KIND ID X Y  a touch in the panel's own frame; KIND is of screen.h
 *   message TEXT     what a skin would post
 *   frame            add the panel's pixels to the frames file, as RGB565
 *   status           print the clock, the pixels sent and malloc's total
 *
 * Time is its own: it replaces the clock and GLib's timers, so a run is exact
 * and never waits. With RUNNER_REAL_TIME set, the work takes the time it takes.
 *
 * Usage: runner MC.SO WIDTH HEIGHT FRAMES-FILE [MOD.XSA]
 */
#define _GNU_SOURCE
#define mxLinux 1
#include <dlfcn.h>
#include <malloc.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#include "screen.h"

#define TIMERS 16

static struct {
  guint id, interval;
  int64_t due;
  GSourceFunc call;
  gpointer data;
} timers[TIMERS];
static guint lastId;
static int64_t skipped = 1000000000;
static int isRealTime;
static long pixelsSent;
static int areaMilliseconds;

static int64_t now(void) {
  struct timespec real = {0, 0};
  if (isRealTime) clock_gettime(CLOCK_MONOTONIC, &real);
  return skipped + real.tv_sec * 1000000 + real.tv_nsec / 1000;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
  int64_t microseconds = now();
  (void)zone;
  time->tv_sec = microseconds / 1000000;
  time->tv_usec = microseconds % 1000000;
  return 0;
}

/* A debug build looks for xsbug by name. Finding no host, it opens no socket. */
struct hostent *gethostbyname(const char *name) {
  (void)name;
  return NULL;
}

guint g_timeout_add(guint interval, GSourceFunc call, gpointer data) {
  for (int i = 0; i < TIMERS; i++) {
    if (timers[i].id) continue;
    timers[i].interval = interval;
    timers[i].due = now() + interval * (int64_t)1000;
    timers[i].call = call;
    timers[i].data = data;
    return timers[i].id = ++lastId;
  }
  fputs("runner: too many timers\n", stderr);
  exit(2);
}

gboolean g_source_remove(guint id) {
  for (int i = 0; i < TIMERS; i++) {
    if (timers[i].id == id) timers[i].id = 0;
  }
  return TRUE;
}

static void turn(void) {
  int next = -1;
  for (int i = 0; i < TIMERS; i++) {
    if (timers[i].id && (next < 0 || timers[i].due < timers[next].due)) next = i;
  }
  if (next < 0) return;
  guint id = timers[next].id;
  if (timers[next].due > now()) skipped += timers[next].due - now();
  timers[next].due += timers[next].interval * (int64_t)1000;
  if (!timers[next].call(timers[next].data)) g_source_remove(id);
}

static void onAbort(txScreen *screen, int status) {
  (void)screen;
  printf("runner: XS aborted with status %d\n", status);
  exit(1);
}

/* Each pixel that is sent gets an alpha, so this counts and clears those. */
static void onEnd(txScreen *screen) {
  unsigned char *end = screen->buffer + screen->width * screen->height * 4;
  for (unsigned char *alpha = screen->buffer + 3; alpha < end; alpha += 4) {
    pixelsSent += *alpha != 0;
    *alpha = 0;
  }
  skipped += areaMilliseconds * (int64_t)1000;
}

static void ignore(txScreen *screen) { (void)screen; }

static void ignoreStart(txScreen *screen, double interval) {
  (void)screen, (void)interval;
}

static void writeFrame(txScreen *screen, FILE *frames) {
  for (int i = 0; i < screen->width * screen->height; i++) {
    unsigned char *bgra = screen->buffer + i * 4;
    uint16_t pixel = (bgra[2] >> 3) << 11 | (bgra[1] >> 2) << 5 | bgra[0] >> 3;
    fwrite_unlocked(&pixel, 2, 1, frames);
  }
}

static void *readWhole(const char *path) {
  gchar *bytes = NULL;
  if (!g_file_get_contents(path, &bytes, NULL, NULL)) exit(2);
  return bytes;
}

int main(int argc, char **argv) {
  if (argc < 5) return 2;
  int width = atoi(argv[2]), height = atoi(argv[3]);
  void *library = dlopen(argv[1], RTLD_NOW);
  FILE *frames = fopen(argv[4], "wb");
  if (!library || !frames) {
    fprintf(stderr, "runner: %s\n", library ? "no frames file" : dlerror());
    return 2;
  }
  isRealTime = getenv("RUNNER_REAL_TIME") != NULL;

  txScreen *screen = calloc(1, sizeof(txScreen) + width * height * 4);
  screen->width = width;
  screen->height = height;
  screen->archive = argc > 5 ? readWhole(argv[5]) : NULL;
  screen->abort = onAbort;
  screen->bufferChanged = onEnd;
  screen->formatChanged = screen->stop = ignore;
  screen->start = ignoreStart;
  ((txScreenLaunchProc)dlsym(library, "fxScreenLaunch"))(screen);

  char line[256], text[256];
  int a, b, x, y;
  while (fgets(line, sizeof(line), stdin)) {
    if (sscanf(line, "turn %d", &a) == 1) {
      while (a-- > 0) turn();
    } else if (sscanf(line, "stall %d", &a) == 1) {
      skipped += a * (int64_t)1000;
    } else if (sscanf(line, "cost %d", &a) == 1) {
      areaMilliseconds = a;
    } else if (sscanf(line, "touch %d %d %d %d", &a, &b, &x, &y) == 4) {
      screen->touch(screen, a, b, x, y, 0);
    } else if (sscanf(line, "message %255s", text) == 1) {
      screen->invoke(screen, text, 0);
    } else if (!strcmp(line, "frame\n")) {
      writeFrame(screen, frames);
    } else if (!strcmp(line, "status\n")) {
      struct mallinfo2 heap = mallinfo2();
      printf("status %lld %ld %zu\n", (long long)now() / 1000, pixelsSent,
             heap.uordblks + heap.hblkhd);
    } else {
      fprintf(stderr, "runner: bad command: %s", line);
      return 2;
    }
  }
  return fclose(frames) ? 2 : 0;
}
