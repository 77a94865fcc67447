// A trial takes from one move to millions, so the clock is read by the work done, not by the number of
// trials.
#pragma once

#include <cstddef>
#include <utility>

#include "unriddle/core/context.h"

namespace unriddle::munch {

class WorkPacer {
 public:
  explicit WorkPacer(Context context) : context_(std::move(context)) {}

  /// Once true, always true.
  bool stoppedAfter(std::size_t moves) {
    moves_ += moves;
    if (moves_ >= kMovesBetweenLooks) {
      moves_ = 0;
      stopped_ = stopped_ || context_.stopped();
    }
    return stopped_;
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  static constexpr std::size_t kMovesBetweenLooks = 1 << 15;

  Context context_;
  std::size_t moves_ = 0;
  bool stopped_ = false;
};

}  // namespace unriddle::munch
