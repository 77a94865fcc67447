// A ladder for a terminal.
#pragma once

#include <string>

#include "unriddle/api/style.h"
#include "unriddle/ladder/attempt.h"

namespace unriddle::api::ladder_ops {

/// A numbered line for each rung, with the letter that changes picked out.
std::string drawLadder(const ladder::Ladder& rungs, const Style& style);
/// The same, and then the bad rung if there is one.
std::string drawAttempt(const ladder::Attempt& attempt, const Style& style);

}  // namespace unriddle::api::ladder_ops
