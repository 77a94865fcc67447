// A CSV or TSV file whose header names the column with the puzzles, so that a solution beside one is never
// taken for it.

#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace unriddle::sudoku::formats {

class Table {
 public:
  /// Nothing if this line is no such header.
  static std::optional<Table> withHeader(std::string_view line);

  /// The puzzle's field, or nothing if the line is no row of this table.
  [[nodiscard]] std::optional<std::string_view> puzzleIn(std::string_view line) const;
  /// The row's field under a heading such as "variant" or "rules"; empty if there is none.
  [[nodiscard]] std::string_view rulesIn(std::string_view line) const;
  /// Whether it is an empty row or a comment. A spreadsheet's "#N/A" or "#REF!" in the first column is
  /// neither.
  [[nodiscard]] bool holdsNoData(std::string_view line) const;
  /// Whether the row goes on in the next line, inside a quoted field.
  [[nodiscard]] bool endsInQuotes(std::string_view row) const;

 private:
  Table(char delimiter, std::size_t columnCount, std::size_t column, std::optional<std::size_t> rulesColumn)
      : delimiter_(delimiter), columnCount_(columnCount), column_(column), rulesColumn_(rulesColumn) {}

  char delimiter_;
  std::size_t columnCount_;
  std::size_t column_;
  std::optional<std::size_t> rulesColumn_;
};

}  // namespace unriddle::sudoku::formats
