// `unriddle-manual man|markdown FILE` writes the command reference from the table.
#include <cstdio>

#include "host/output_file.h"
#include "manual/reference.h"

int main(int argc, char** argv) {
  using namespace unriddle;
  const std::string_view kind = argc == 3 ? argv[1] : "";
  try {
    if (kind != "man" && kind != "markdown") throw InputError("usage: unriddle-manual man|markdown FILE");
    const manual::Reference reference = manual::referenceOfTable();
    host::storeFile(argv[2], kind == "man" ? manual::asManPage(reference) : manual::asMarkdown(reference));
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 1;
  }
}
