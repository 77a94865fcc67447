// What every long computation is told: when to give up, how many threads it may use, and whom to tell of its
// progress. A Context is a small value; the `with` functions return changed copies.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>

namespace unriddle {

/// Seconds on a clock that never goes back.
double clockSeconds();

/// The number of cores that this process may use.
int availableCores();

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const { return clockSeconds() - start_; }

 private:
  double start_ = clockSeconds();
};

/// By default: one thread, no time limit, no progress.
class Context {
 public:
  /// May be called often, and from any thread. `total` is 0 when it is not known.
  using ProgressHandler = std::function<void(double done, double total)>;

  /// Allows `seconds` from now, and as much again from each `forPuzzle()`.
  [[nodiscard]] Context withTimeout(double seconds) const;
  /// Cancels all work `seconds` from now, unless an earlier deadline stands.
  [[nodiscard]] Context withDeadline(double seconds) const;
  /// Cancels all work once `flag`, or any flag given before, is set. The flag must outlive the copy.
  [[nodiscard]] Context withCancel(const std::atomic<bool>& flag) const;
  [[nodiscard]] Context withThreads(int threads) const;
  [[nodiscard]] Context withProgress(ProgressHandler handler) const;

  /// For one puzzle of a batch: its timeout starts now, and it reports no progress of its own.
  [[nodiscard]] Context forPuzzle() const;

  /// Whether the whole job is called off. A loop over puzzles asks this.
  [[nodiscard]] bool cancelled() const;
  /// Whether the job is called off or this puzzle's time is up. A search asks this; it reads the clock.
  [[nodiscard]] bool stopped() const;

  [[nodiscard]] int threads() const { return threads_; }
  /// The seconds allowed for each puzzle; infinite if there is no timeout.
  [[nodiscard]] double timeout() const { return timeout_; }

  void report(double done, double total) const;

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();

  struct CancelFlag {
    const std::atomic<bool>* flag;
    std::shared_ptr<const CancelFlag> outer;
  };

  double timeout_ = kNever;
  double timeoutAt_ = kNever;
  double deadlineAt_ = kNever;
  int threads_ = 1;
  std::shared_ptr<const CancelFlag> cancel_;
  std::shared_ptr<const ProgressHandler> progress_;
};

/// Lets an inner loop ask `stopped()` at every step, by passing on one question in `period`.
class Pacer {
 public:
  explicit Pacer(const Context& context, std::uint32_t period = 1024)
      : context_(&context), period_(period), left_(period) {}

  /// Once true, always true.
  bool stopped() {
    if (--left_ == 0) {
      left_ = period_;
      stopped_ = stopped_ || context_->stopped();
    }
    return stopped_;
  }

 private:
  const Context* context_;
  std::uint32_t period_;
  std::uint32_t left_;
  bool stopped_ = false;
};

}  // namespace unriddle
