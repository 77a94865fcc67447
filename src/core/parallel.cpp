#include "core/parallel.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <condition_variable>
#include <exception>
#include <future>
#include <mutex>
#include <vector>

namespace unriddle {
namespace {

/// Numbers the tasks as they are taken, and keeps finished ones in a ring until their turn. Whichever worker
/// finishes the oldest task makes all the deliveries that are due.
class OrderedRun {
 public:
  OrderedRun(int threads, const std::function<detail::Task()>& nextTask)
      : nextTask_(&nextTask), ring_(static_cast<std::size_t>(threads) * kWaitingPerThread) {}

  void work(int worker) {
    try {
      std::size_t ticket = 0;
      while (const detail::Task task = take(ticket)) finish(ticket, task(worker));
    } catch (...) {
      const std::scoped_lock lock(state_);
      failed_ = true;
      room_.notify_all();
      throw;
    }
  }

 private:
  static constexpr std::size_t kWaitingPerThread = 8;

  detail::Task take(std::size_t& ticket) {
    const std::scoped_lock taking(taking_);
    {
      std::unique_lock lock(state_);
      room_.wait(lock, [&] { return failed_ || taken_ - delivered_ < ring_.size(); });
      if (failed_ || exhausted_) return nullptr;
    }
    exhausted_ = true;  // stays so if the call throws
    detail::Task task = (*nextTask_)();
    exhausted_ = !task;
    if (task) ticket = taken_++;
    return task;
  }

  void finish(std::size_t ticket, detail::Delivery delivery) {
    std::unique_lock lock(state_);
    assert(ticket - delivered_ < ring_.size() && !ring_[ticket % ring_.size()]);
    ring_[ticket % ring_.size()] = std::move(delivery);
    if (ticket != delivered_) return;
    while (detail::Delivery due = std::exchange(ring_[delivered_ % ring_.size()], nullptr)) {
      lock.unlock();
      due();
      due = nullptr;
      lock.lock();
      ++delivered_;
      room_.notify_all();
    }
  }

  const std::function<detail::Task()>* nextTask_;

  std::mutex taking_;
  std::size_t taken_ = 0;
  bool exhausted_ = false;

  std::mutex state_;
  std::condition_variable room_;
  std::vector<detail::Delivery> ring_;
  std::size_t delivered_ = 0;
  bool failed_ = false;
};

}  // namespace

void onThreads(int threads, const std::function<void(int)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](int worker) {
    try {
      work(worker);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::future<void>> others;  // each waits for its thread as it goes
    for (int worker = 1; worker < threads; ++worker)
      others.push_back(std::async(std::launch::async, guarded, worker));
    guarded(0);
  }
  if (failure) std::rethrow_exception(failure);
}

void parallelFor(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  onThreads(static_cast<int>(std::min<std::size_t>(count, std::max(threads, 1))), [&](int worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index, worker);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

void detail::runInOrder(int threads, const std::function<Task()>& nextTask) {
  OrderedRun run(std::max(threads, 1), nextTask);
  onThreads(threads, [&](int worker) { run.work(worker); });
}

}  // namespace unriddle
