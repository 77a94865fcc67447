#include "unriddle/sudoku/trace.h"

#include <utility>

#include "sudoku/plain/backtrack.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {

Trace trace(const Grid& puzzle, const TraceOptions& options, const Context& context) {
  validate(puzzle);
  if (options.strategy == Strategy::Fast) {
    throw InputError("only plain backtracking can be traced; choose the strategy fewest or first");
  }
  Trace result;
  std::uint64_t moveCount = 0;
  Solutions found = backtrack(puzzle, options.strategy, 1, context, [&](const Move& move) {
    if (options.limit != 0 && moveCount++ == options.limit) return false;
    options.onMove ? options.onMove(move) : result.moves.push_back(move);
    return true;
  });
  result.nodes = found.count.nodes;
  result.complete = found.first || found.count.complete;
  if (found.first) {
    result.verdict = Verdict::Found;
    result.solution = std::move(found.first);
  } else if (found.count.complete) {
    result.verdict = Verdict::None;
    result.reason = whyUnsolvable(puzzle);
  } else if (found.count.timedOut) {
    result.verdict = Verdict::Timeout;
  }
  return result;
}

}  // namespace unriddle::sudoku
