// Lists of puzzles: two words a line, or the JSON that `generate` and `solve` write.

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "unriddle/ladder/words.h"

namespace unriddle::api::ladder_ops {

/// The puzzle on one line, or nothing for a blank line, a comment or a header. Throws InputError.
std::optional<ladder::Ends> pairOn(std::string_view line);

/// Every puzzle of a text. JSON may hold them at any depth, among other things. Throws InputError.
std::vector<ladder::Ends> allPairs(std::string_view text);

}  // namespace unriddle::api::ladder_ops
