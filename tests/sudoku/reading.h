// Helpers for the tests of reading.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"
#include "samples.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::sudoku::reading {

inline const std::string kLine(samples::kUnique);

/// Each puzzle's word, or "LINE: ERROR".
inline std::vector<std::string> readBack(std::string_view text, const ReadOptions& options = {}) {
  std::vector<std::string> read;
  for (const Entry& entry : readAll(text, options)) {
    read.push_back(entry.board ? toWord(entry.puzzle()) : std::to_string(entry.line) + ": " + entry.error);
  }
  return read;
}

inline std::string replaced(std::string_view text, char from, std::string_view to) {
  return join(split(text, from), to);
}

inline std::string rowsOf(std::string_view cells, std::string_view between = "", std::size_t width = 9) {
  std::string rows;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    rows += cells[cell];
    rows += (cell + 1) % width == 0 ? "\n" : between;
  }
  return rows;
}

inline std::string repeated(std::string_view text, int times) { return join(std::vector(times, text), ""); }

}  // namespace unriddle::sudoku::reading
