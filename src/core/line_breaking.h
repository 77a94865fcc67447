#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"

namespace unriddle {

/// Breaks a text at blanks, filling each line while `fits(line)`. A word that does not fit gets a line
/// anyway.
template <class Fits>
std::vector<std::string> fillLines(std::string_view text, const Fits& fits) {
  std::vector<std::string> lines;
  for (const std::string_view word : splitWords(text)) {
    if (!lines.empty() && fits(lines.back() + ' ' + std::string(word))) {
      lines.back().append(" ").append(word);
    } else {
      lines.emplace_back(word);
    }
  }
  return lines;
}

}  // namespace unriddle
