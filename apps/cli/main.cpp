#include <malloc.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

#include "cli/command.h"
#include "cli/console.h"
#include "unriddle/api/table.h"

namespace {

/// The server is a program of its own beside this one, because its libraries would slow every other start.
int handOverToServer(char** arguments) {
  std::error_code unknown;
  const std::string server =
      std::filesystem::read_symlink("/proc/self/exe", unknown).replace_filename("unriddle-serve");
  execvp(server.c_str(), arguments);
  unriddle::cli::Console().tell("unriddle: cannot run " + server + ": " +
                                std::generic_category().message(errno));
  return 4;
}

/// Batches come and go by the thousand, and each would otherwise be handed back to the system and faulted in
/// anew.
void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 8 << 20);  // NOLINT(concurrency-mt-unsafe): no other thread has started
  mallopt(M_MMAP_THRESHOLD, 4 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1 && std::string_view(argv[1]) == "serve") return handOverToServer(argv + 1);
  keepFreedMemory();
  return unriddle::cli::runCommand("unriddle", unriddle::api::subjects(), {argv + 1, argv + argc});
}
