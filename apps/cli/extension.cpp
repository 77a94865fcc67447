#include "cli/extension.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::cli {

std::string extensionOf(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot != std::string_view::npos && path[dot] == '.' ? lowerAscii(path.substr(dot + 1)) : "";
}

void pickFormatFor(std::string_view path, const api::Operation& operation, api::Options& options) {
  const std::string extension = extensionOf(path);
  const api::Option* to = options.find("to");
  if (to == nullptr || options.has("to") || extension.empty()) return;
  for (const auto& [known, choice] : to->extensions) {
    if (known == extension) return options.set("to", choice);
  }
  if (std::find(to->choices.begin(), to->choices.end(), extension) != to->choices.end())
    return options.set("to", extension);
  if (operation.makesFile)
    throw InputError(format("cannot write a .{} file; the extension may be {}", extension, to->allowed()));
}

}  // namespace unriddle::cli
