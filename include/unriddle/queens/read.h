// Boards as people write them. Lines that start with `#` are comments.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/queens/board.h"

namespace unriddle::queens {

/// Reads cells such as "r1c2 r3c5", with blanks, commas or semicolons between. Throws InputError.
std::vector<Cell> readCells(std::string_view text);

/// Reads a board of this size in any of three forms. Throws InputError, with the line.
///
///  - the row of each column's queen, with 0 for none: `[2,4,0,3]`
///  - the queens' cells: `r2c1 r4c2 r3c4`
///  - a picture, with `Q` for a queen, `x` for a blocked cell and `.` for the rest, and lines or `/` between
///    the rows: `..../Q..x/...Q/.Q..`. A matrix of 0 and 1 is a picture too.
///
/// Each may also be JSON or an array from source code, alone or in an object.
Board readBoard(std::string_view text, int size);

/// Whether a text is made like one of those forms, and so is no file's name.
bool looksLikeBoard(std::string_view text);

struct BoardList {
  std::vector<Board> boards;  ///< at least one
  std::string remark;         ///< if another reading is plausible too
};

/// `origin` is the number of the first row and column, if the user has said. Throws InputError.
BoardList readBoards(std::string_view text, int size, std::optional<int> origin);

}  // namespace unriddle::queens
