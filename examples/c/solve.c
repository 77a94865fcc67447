/* Solves a Sudoku through the C interface: cc solve.c $(pkg-config --cflags --libs unriddle) */
#include <stdio.h>
#include <unriddle.h>

int main(void) {
  const char* request =
      "{\"input\": \".1...76..3.21.9.........7....3..127.6..542..1.248..5....1.........3.61.5..57...3.\","
      " \"options\": {\"timeout\": 10}}";
  int status = 0;
  char* reply = unriddle_call("sudoku/solve", request, &status);
  if (reply != NULL) puts(reply);
  unriddle_free(reply);
  return status == UNRIDDLE_OK ? 0 : 1;
}
