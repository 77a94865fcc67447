// Work stealing among threads: a thread with nothing to do waits here, and a busy one that sees so gives some
// away.

#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "sudoku/variant/search.h"

namespace unriddle::sudoku::variant {

class Pool {
 public:
  [[nodiscard]] bool isHungry() const { return hunger_.load(std::memory_order_relaxed) > 0; }
  [[nodiscard]] bool isClosed() const { return closed_.load(std::memory_order_relaxed); }

  void put(std::unique_ptr<Search> search) {
    if (!search) return;
    const std::scoped_lock lock(mutex_);
    searches_.push_back(std::move(search));
    --hunger_;
    changed_.notify_one();
  }

  /// Waits for a search. There is none once the pool is closed, or no thread has any left to give.
  std::unique_ptr<Search> take(bool wasBusy) {
    std::unique_lock lock(mutex_);
    if (wasBusy && --busy_ == 0) changed_.notify_all();
    ++hunger_;
    changed_.wait(lock, [&] { return closed_ || !searches_.empty() || busy_ == 0; });
    if (closed_ || searches_.empty()) return nullptr;
    ++busy_;
    std::unique_ptr<Search> search = std::move(searches_.back());
    searches_.pop_back();
    return search;
  }

  void close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::unique_ptr<Search>> searches_;
  /// The first thread has work from the start.
  int busy_ = 1;
  /// The threads that wait, less the searches that wait for them.
  std::atomic<int> hunger_ = 0;
  std::atomic<bool> closed_ = false;
};

}  // namespace unriddle::sudoku::variant
