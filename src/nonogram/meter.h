// The solver's clock. Methods take turns by effort counted, not by time passed, so that one thread gives the
// same answer on every run. The meter also watches the context, and ends the work when it stops.

#pragma once

#include <cstdint>
#include <exception>
#include <limits>

#include "unriddle/core/context.h"

namespace unriddle::nonogram {

/// An estimate of work, in units of about a nanosecond.
using Effort = std::int64_t;

inline constexpr Effort kMicrosecond = 1000;
inline constexpr Effort kMillisecond = 1000 * kMicrosecond;
inline constexpr Effort kEndless = std::numeric_limits<Effort>::max() / 2;

/// Thrown by a Meter. It never leaves the library.
struct Stopped : std::exception {};

/// Does the work. False if a meter stopped it.
template <class Work>
bool finishes(Work work) {
  try {
    work();
    return true;
  } catch (const Stopped&) {
    return false;
  }
}

class Meter {
 public:
  explicit Meter(const Context& context) : context_(&context) {}

  /// Throws Stopped soon after the context stops.
  void spend(Effort effort) {
    spent_ += effort;
    if (spent_ < nextLook_) return;
    nextLook_ = spent_ + kBetweenLooks;
    if (context_->stopped()) throw Stopped();
  }

  [[nodiscard]] Effort spent() const { return spent_; }
  [[nodiscard]] const Context& context() const { return *context_; }

 private:
  static constexpr Effort kBetweenLooks = 200 * kMicrosecond;

  const Context* context_;
  Effort spent_ = 0;
  Effort nextLook_ = 0;
};

}  // namespace unriddle::nonogram
