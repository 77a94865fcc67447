// The first lines of a word list, and what can be said of them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/lines.h"

namespace unriddle::ladder {

/// A line that has some entry.
struct SampleRow {
  NumberedLine line;
  std::vector<std::string> entries;
  std::vector<std::size_t> lengths;  ///< of the entries, in letters
  bool followsGap = false;           ///< whether an empty line is above it

  [[nodiscard]] const std::string& head() const { return entries.front(); }
  /// Whether its entries differ in length, as those of a sentence do.
  [[nodiscard]] bool isMixed() const;
};

using Sample = std::span<const SampleRow>;

/// Without comments. Throws InputError.
std::vector<SampleRow> sampleOf(std::string_view text);

bool mostOf(const auto& items, const auto& holds) {
  return 2 * std::ranges::count_if(items, holds) > std::ssize(items);
}

inline bool isLone(const SampleRow& row) { return row.entries.size() == 1; }

bool haveOneLength(Sample rows);

/// Whether the first entries are all of one length, and the second are not.
bool hasEvenHeads(Sample rows);

/// Whether the first entry of each row seems to be followed by its definition, though no mark sets it apart.
bool seemsDefined(Sample rows);

/// A count, a rank or a frequency: `911`, `23,135`, `1.`, `0.5%` or `2.1e-05`.
bool isFigure(std::string_view text);

enum class LetterCase : std::uint8_t { Lower, Title, Upper };

LetterCase caseOf(std::string_view text);

}  // namespace unriddle::ladder
