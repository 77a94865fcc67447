#pragma once

#include <cstdint>
#include <functional>

#include "unriddle/api/operation.h"

namespace unriddle::api {

/// Answers puzzles 0 to `count` - 1 on the call's threads, in order and with progress. Each gets its own
/// timeout, and a lone puzzle gets all the threads. An InputError takes the place of that puzzle's answer.
/// It costs about a microsecond and a write for each, so group the puzzles where they are quicker than that.
void answerEach(Call& call, std::uint64_t count,
                const std::function<void(std::uint64_t index, Batch& batch, const Context& context)>& answer);

}  // namespace unriddle::api
