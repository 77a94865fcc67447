#include "unriddle/core/context.h"

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <chrono>
#include <thread>

namespace unriddle {

double clockSeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

int availableCores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

Context Context::withTimeout(double seconds) const {
  Context copy = *this;
  copy.timeout_ = seconds;
  copy.timeoutAt_ = clockSeconds() + seconds;
  return copy;
}

Context Context::withDeadline(double seconds) const {
  Context copy = *this;
  copy.deadlineAt_ = std::min(deadlineAt_, clockSeconds() + seconds);
  return copy;
}

Context Context::withCancel(const std::atomic<bool>& flag) const {
  Context copy = *this;
  copy.cancel_ = std::make_shared<const CancelFlag>(CancelFlag{&flag, cancel_});
  return copy;
}

Context Context::withThreads(int threads) const {
  Context copy = *this;
  copy.threads_ = std::max(1, threads);
  return copy;
}

Context Context::withProgress(ProgressHandler handler) const {
  Context copy = *this;
  copy.progress_ = handler ? std::make_shared<const ProgressHandler>(std::move(handler)) : nullptr;
  return copy;
}

Context Context::forPuzzle() const {
  Context copy = timeout_ == kNever ? *this : withTimeout(timeout_);
  copy.progress_ = nullptr;
  return copy;
}

bool Context::cancelled() const {
  for (const CancelFlag* link = cancel_.get(); link != nullptr; link = link->outer.get()) {
    if (link->flag->load(std::memory_order_relaxed)) return true;
  }
  return deadlineAt_ != kNever && clockSeconds() >= deadlineAt_;
}

bool Context::stopped() const {
  return cancelled() || (timeoutAt_ != kNever && clockSeconds() >= timeoutAt_);
}

void Context::report(double done, double total) const {
  if (progress_) (*progress_)(done, total);
}

}  // namespace unriddle
