#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/command.h"
#include "host/console.h"
#include "host/system.h"
#include "unriddle/api/table.h"

namespace {

/// The server is a program of its own beside this one, because its libraries would slow every other start.
int handOverToServer(char** arguments) {
  std::string server = unriddle::host::programBeside(arguments[0], "unriddle-serve");
  arguments[1] = server.data();
  execvp(server.c_str(), arguments + 1);
  unriddle::host::Console().tell("unriddle: cannot run " + server + ": " +
                                 std::generic_category().message(errno));
  return 4;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1 && std::string_view(argv[1]) == "serve") return handOverToServer(argv);
  unriddle::host::keepFreedMemory();
  return unriddle::cli::runCommand("unriddle", unriddle::api::subjects(), {argv + 1, argv + argc});
}
