#include "host/extension.h"

#include <algorithm>
#include <array>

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
  constexpr std::array<std::string_view, 10> kPictures{"pdf", "png",  "svg", "jpg", "jpeg",
                                                       "gif", "webp", "bmp", "tif", "tiff"};
  const bool isPicture = std::ranges::count(kPictures, extension) > 0;
  if (isPicture && choice.empty() && !operation.makesFile) {
    throw InputError(
        format("{} writes text, and cannot make a .{} file; pictures are made by draw, as PDF, PNG or SVG",
               operation.name, extension));
  }
  if (to == nullptr || options.has("to") || extension.empty()) return;
  if (!choice.empty()) return options.set("to", choice);
  if (operation.makesFile)
    throw InputError(format("cannot write a .{} file; the extension may be {}", extension, to->allowed()));
}

}  // namespace unriddle::host
