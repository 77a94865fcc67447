// Boards as people and programs write them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/lines.h"
#include "unriddle/queens/read.h"

namespace unriddle::queens {

/// As `readBoards`, for JSON, or an array from source code.
BoardList readLiteralBoards(std::string_view text, int size, std::optional<int> origin);

/// The row of each column's queen, as it is written, or `kNoRow`.
struct RowList {
  static constexpr int kNoRow = -1;

  std::vector<int> rows;
  std::int64_t line = 0;
};

/// Throws InputError if the list does not fit the board, or does not show whether it counts from 0 or 1.
void addBoardOfRows(const RowList& list, int size, std::optional<int> origin, BoardList& boards);

/// A picture's rows, each with its line.
Board boardOfPicture(std::span<const NumberedLine> rows, int size);

}  // namespace unriddle::queens
