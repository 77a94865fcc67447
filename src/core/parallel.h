// The project's threads. The calling thread is always one of the workers, so one thread costs nothing. The
// first exception ends the handing out of work, and is thrown again in the caller once all have stopped.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace unriddle {

/// Calls `work(worker)` for workers 0 to `threads` - 1, all at once.
void onThreads(int threads, const std::function<void(int worker)>& work);

/// Calls `work(index, worker)` for each index below `count`, handing them out in order as threads come free.
void parallelFor(std::size_t count, int threads,
                 const std::function<void(std::size_t index, int worker)>& work);

namespace detail {

using Delivery = std::function<void()>;
using Task = std::function<Delivery(int worker)>;

void runInOrder(int threads, const std::function<Task()>& nextTask);

}  // namespace detail

/// Maps a stream of jobs to results on many threads, and delivers the results in the jobs' order, each as
/// soon as its turn has come. Only a few jobs a thread are under way or waiting, so memory stays bounded.
///
/// `next()` gives an optional job, or nothing at the end; it may block without holding up any delivery.
/// `work(job, worker)` gives a result. `deliver(result)` takes it. Neither `next` nor `deliver` is called on
/// two threads at once, though one may run beside the other.
template <class Next, class Work, class Deliver>
void mapInOrder(int threads, const Next& next, const Work& work, const Deliver& deliver) {
  const auto share = []<class Value>(Value value) { return std::make_shared<Value>(std::move(value)); };
  detail::runInOrder(threads, [&]() -> detail::Task {
    auto job = next();
    if (!job) return nullptr;
    return [&, job = share(std::move(*job))](int worker) -> detail::Delivery {
      return [&deliver, result = share(work(*job, worker))] { deliver(*result); };
    };
  });
}

}  // namespace unriddle
