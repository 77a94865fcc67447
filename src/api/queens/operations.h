// The queens operations, and what they share.

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/queens/board.h"

namespace unriddle::api {

Operation queensListOperation();
Operation queensTraceOperation();
Operation queensSolveOperation();
Operation queensCheckOperation();
Operation queensCountOperation();
Operation queensMergeOperation();
Operation queensDrawOperation();

/// The one word after the verb.
Inputs boardSizeInput(int largest);
/// Throws InputError unless it is a size from 1 to `largest`. The `task` is "counted", "listed" and so on.
int boardSizeOf(const Call& call, int largest, std::string_view task);

/// `place`, `block` and `board`, and then `options`.
std::vector<Option> withQueensBoardOptions(std::vector<Option> options);
/// The board that the size and those options give. Throws InputError.
queens::Board queensBoardOf(const Call& call, std::string_view task);

/// Outside JSON, where they are fields, the figures of --stats are a note.
void noteSearchStats(Call& call, std::uint64_t nodes, double seconds);

/// "[2,4,1,3]", counting from 1, which is also JSON.
void appendQueenRows(std::string& out, std::span<const int> rows);

}  // namespace unriddle::api
