// UNRIDDLE_FUZZ_READER picks a row of readers.tsv. It runs in the top folder of the repository.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "core/lines.h"
#include "core/text.h"
#include "host/input_file.h"
#include "target.h"

namespace unriddle::fuzz {

void require(bool claim, const char* what) {
  if (claim) return;
  static_cast<void>(std::fprintf(stderr, "it should be that %s\n", what));
  std::abort();
}

namespace {

Target chosenTarget() {
  const char* name =
      std::getenv("UNRIDDLE_FUZZ_READER");  // NOLINT(concurrency-mt-unsafe): there is one thread
  require(name != nullptr, "UNRIDDLE_FUZZ_READER is set");
  if (Target direct = directTarget(name)) return direct;
  const api::Document table = host::inputFor("fuzz/readers.tsv").readWhole();
  for (const auto [line, number] : EachLine(table.bytes)) {
    const std::vector<std::string_view> columns = split(line, '\t');
    if (columns.front() == name) return commandTarget(std::string(columns.back()));
  }
  require(false, "fuzz/readers.tsv has that reader");
  return {};
}

}  // namespace
}  // namespace unriddle::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const unriddle::fuzz::Target target = unriddle::fuzz::chosenTarget();
  try {
    target({reinterpret_cast<const char*>(bytes), size});
  } catch (const unriddle::InputError& error) {
    unriddle::fuzz::require(*error.what() != '\0', "a refusal gives its cause");
  }
  return 0;
}

#ifndef UNRIDDLE_LIBFUZZER
/// Without libFuzzer it replays the files that it is given, as the tests do.
int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that is a finding
  for (const std::string& path : std::vector<std::string>(argv + 1, argv + argc)) {
    static_cast<void>(std::fprintf(stderr, "%s\n", path.c_str()));
    const std::string bytes = unriddle::host::inputFor(path).readWhole().bytes;
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }
}
#endif
