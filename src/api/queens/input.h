// What the queens operations read: a board's size, and the queens and blocked cells on it.
#pragma once

#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/queens/board.h"

namespace unriddle::api {

/// The one word after the verb.
Inputs boardSizeInput(int largest);
/// Throws InputError unless it is a size from 1 to `largest`. The `task` is "counted", "listed" and so on.
int boardSizeOf(const Call& call, int largest, std::string_view task);

/// `place`, `block`, `board` and `count-from`, and then `options`.
std::vector<Option> withQueensBoardOptions(std::vector<Option> options);
/// The board that the size and those options give, or several if `board` lists several. Throws InputError.
std::vector<queens::Board> queensBoardsOf(Call& call, std::string_view task);

}  // namespace unriddle::api
