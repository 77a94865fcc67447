#include "core/saved_text.h"

namespace unriddle {

std::string asTyped(std::string_view line) {
  // A semicolon may end an entity, such as &eacute;
  const std::string_view padding = line.find('&') == std::string_view::npos ? ",;" : ",";
  line = line.substr(0, line.find_last_not_of(padding) + 1);
  if (line.size() < 2 || line.front() != '"' || line.back() != '"') return std::string(line);
  std::string inner;
  for (std::size_t at = 1; at + 1 < line.size(); ++at) {
    if (line[at] == '"' && line[at + 1] == '"' && at + 2 < line.size()) {
      inner += line[++at];
    } else if (line[at] != '"') {
      inner += line[at];
    }
  }
  return inner;
}

bool isDoubleSpaced(std::span<const std::string_view> lines) {
  constexpr std::size_t kFewest = 5;
  for (std::size_t index = 1; index < lines.size(); index += 2) {
    if (!lines[index].empty()) return false;
  }
  return lines.size() >= kFewest && !lines.front().empty();
}

}  // namespace unriddle
