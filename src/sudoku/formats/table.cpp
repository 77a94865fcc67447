#include "sudoku/formats/table.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/csv.h"
#include "core/text.h"
#include "sudoku/formats/mention.h"

namespace unriddle::sudoku::formats {
namespace {

/// Spreadsheets keep a field as text with a leading apostrophe, or as ="...".
constexpr std::string_view kPadding = " \t\"'=";

}  // namespace

std::optional<Table> Table::withHeader(std::string_view line) {
  constexpr std::array<std::string_view, 9> kNames{"puzzle",  "puzzles", "quizzes", "quiz",  "question",
                                                   "problem", "grid",    "board",   "sudoku"};
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const auto* bestName = kNames.end();
    std::size_t column = 0;
    std::optional<std::size_t> rulesColumn;
    const std::size_t count = visitCsvFields(line, delimiter, [&](std::size_t index, std::string_view field) {
      const auto* name = std::find(kNames.begin(), kNames.end(), lowerAscii(trim(field, kPadding)));
      if (name < bestName) std::tie(bestName, column) = std::pair(name, index);
      if (headsRules(field)) rulesColumn = index;
    });
    if (count > 1 && bestName != kNames.end()) return Table(delimiter, count, column, rulesColumn);
  }
  return std::nullopt;
}

std::optional<std::string_view> Table::puzzleIn(std::string_view line) const {
  std::optional<std::string_view> puzzle;
  const std::size_t count = visitCsvFields(line, delimiter_, [&](std::size_t index, std::string_view field) {
    if (index == column_) puzzle = trim(field, kPadding);
  });
  // Some programs end each row, but not the header, with a delimiter.
  const bool fits = count == columnCount_ || (count == columnCount_ + 1 && line.ends_with(delimiter_));
  return fits ? puzzle : std::nullopt;
}

std::string_view Table::rulesIn(std::string_view line) const {
  std::string_view rules;
  if (!rulesColumn_) return rules;
  visitCsvFields(line, delimiter_, [&](std::size_t index, std::string_view field) {
    if (index == rulesColumn_) rules = trim(field, kPadding);
  });
  return rules;
}

bool Table::endsInQuotes(std::string_view row) const {
  if (row.find('"') == std::string_view::npos) return false;
  std::string_view last;
  visitCsvFields(row, delimiter_, [&](std::size_t /*index*/, std::string_view field) { last = field; });
  return last.starts_with('"') && std::count(last.begin(), last.end(), '"') % 2 == 1;
}

bool Table::holdsNoData(std::string_view line) const {
  if (line.starts_with('#')) {
    const std::string_view first = line.substr(0, line.find(delimiter_));
    const bool isError = first == "#N/A" || first.ends_with('!') || first.ends_with('?');
    return !isError || !puzzleIn(line);
  }
  return std::all_of(line.begin(), line.end(), [this](char letter) {
    return letter == delimiter_ || letter == '"' || isBlank(letter);
  });
}

}  // namespace unriddle::sudoku::formats
