// The one way to split a row of a CSV or TSV file (RFC 4180).
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace unriddle {

/// Calls `visit(index, field)` for each field as it stands, quotes and all, and returns their number. A
/// delimiter within quotes is text.
template <class Visit>
std::size_t visitCsvFields(std::string_view row, char delimiter, const Visit& visit) {
  const bool hasQuotes = row.find('"') != std::string_view::npos;
  std::size_t index = 0;
  for (std::size_t start = 0; start <= row.size(); ++index) {
    std::size_t end = start;
    if (hasQuotes) {
      for (bool quoted = false; end < row.size() && (quoted || row[end] != delimiter); ++end)
        quoted ^= row[end] == '"';
    } else {
      end = std::min(row.find(delimiter, start), row.size());
    }
    visit(index, row.substr(start, end - start));
    start = end + 1;
  }
  return index;
}

/// The fields, trimmed and without their quotes: `a, "b ""c"""` gives `a` and `b "c"`.
std::vector<std::string> csvFields(std::string_view row, char delimiter);

}  // namespace unriddle
