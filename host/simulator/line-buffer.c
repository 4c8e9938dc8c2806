/* XS traces to stdout, which C holds back when it is a pipe, and loses when mcsim is ended. */
#include <stdio.h>

__attribute__((constructor)) static void sendEachLine(void) {
  setvbuf(stdout, NULL, _IOLBF, 0);
}
