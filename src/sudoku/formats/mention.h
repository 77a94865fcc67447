// A title, a comment or a field may say that its puzzle has further rules. Prose cannot be obeyed safely,
// since nothing tells which puzzles it speaks of, so it is remarked on.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku::formats {

struct Mention {
  /// As ruleNamesOf has them. None for a line such as "rules: ..." whose words are not known.
  std::vector<std::string_view> variants;
  std::string text;
  /// 0 within a puzzle's own text.
  std::int64_t line = 0;

  /// Nothing if the puzzle has those rules anyway.
  [[nodiscard]] std::optional<std::string> remarkFor(const Puzzle& puzzle) const;
};

std::vector<std::string_view> variantsNamedIn(std::string_view text);

/// Such as "rules" or "Variant".
bool headsRules(std::string_view head);
/// Whether the line is of the form "rules: ...", and so speaks of all that follows.
bool declaresRules(std::string_view line);

std::optional<Mention> mentionIn(std::string_view text, std::int64_t line);

}  // namespace unriddle::sudoku::formats
