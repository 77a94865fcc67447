#include "cli/command.h"
#include "unriddle/api/table.h"

int main(int argc, char** argv) {
  return unriddle::cli::runCommand("unriddle", unriddle::api::subjects(), {argv + 1, argv + argc});
}
