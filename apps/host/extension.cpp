#include "host/extension.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::host {

std::string extensionOf(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot != std::string_view::npos && path[dot] == '.' ? lowerAscii(path.substr(dot + 1)) : "";
}

void pickFormatFor(std::string_view path, const api::Operation& operation, api::Options& options) {
  const std::string extension = extensionOf(path);
  const api::Option* to = options.find("to");
  std::string choice;
  if (to != nullptr) {
    const auto other =
        std::ranges::find(to->extensions, extension, &std::pair<std::string, std::string>::first);
    if (std::ranges::count(to->choices, extension) > 0) choice = extension;
    if (other != to->extensions.end()) choice = other->second;
  }
  const bool isPicture = extension == "pdf" || extension == "png" || extension == "svg";
  if (isPicture && choice.empty() && !operation.makesFile) {
    throw InputError(format("{} writes text, and cannot make a .{} file; pictures are made by draw",
                            operation.name, extension));
  }
  if (to == nullptr || options.has("to") || extension.empty()) return;
  if (!choice.empty()) return options.set("to", choice);
  if (operation.makesFile)
    throw InputError(format("cannot write a .{} file; the extension may be {}", extension, to->allowed()));
}

}  // namespace unriddle::host
