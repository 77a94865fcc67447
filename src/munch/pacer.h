// A trial takes from one move to millions, so the clock is read by the work done, not by the number of
// trials.
#pragma once

#include <cstddef>
#include <utility>

#include "unriddle/core/context.h"

namespace unriddle::munch {

/// A run of fewer moves is over in no time, and is followed to its end whatever the context says.
inline constexpr std::size_t kMovesOfShortRun = 1 << 20;

/// To be asked before anything is set up for each node.
inline bool stopsHugeGraph(const Context& context, std::size_t nodes) {
  return nodes >= kMovesOfShortRun && context.stopped();
}

class WorkPacer {
 public:
  explicit WorkPacer(Context context, std::size_t movesBetweenLooks = 1 << 15)
      : context_(std::move(context)), movesBetweenLooks_(movesBetweenLooks) {}

  /// Once true, always true.
  bool stoppedAfter(std::size_t moves) {
    moves_ += moves;
    if (moves_ >= movesBetweenLooks_) {
      moves_ = 0;
      stopped_ = stopped_ || context_.stopped();
    }
    return stopped_;
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  Context context_;
  std::size_t movesBetweenLooks_;
  std::size_t moves_ = 0;
  bool stopped_ = false;
};

}  // namespace unriddle::munch
