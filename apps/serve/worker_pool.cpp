#include "serve/worker_pool.h"

#include <algorithm>
#include <chrono>

namespace unriddle::serve {

api::Reply WorkerPool::answer(std::string_view route, std::string_view request,
                              const std::function<bool()>& isUnwanted) {
  using api::Reply;
  const std::optional<Workers::iterator> worker = acquire(isUnwanted);
  if (!worker)
    return Reply::refusal(Reply::Code::Busy, "the server has too much work at once; try again shortly");
  const Stopwatch watch;
  std::optional<Reply> reply = (*worker)->ask(route, request, isUnwanted);
  // Only a long job can have taken much memory, and ending its process gives all of that back.
  constexpr double kLongJobSeconds = 0.5;
  release(*worker, reply && watch.seconds() < kLongJobSeconds);
  if (reply) return std::move(*reply);
  return Reply::refusal(Reply::Code::Busy,
                        "the work was stopped: it needs more time or memory than a request may use");
}

std::optional<WorkerPool::Workers::iterator> WorkerPool::acquire(const std::function<bool()>& isUnwanted) {
  constexpr double kSecondsOfStandstill = 3;
  std::unique_lock lock(mutex_);
  for (const Stopwatch waited; std::ssize(busy_) >= settings_->workers;) {
    const bool standsStill = std::min(waited.seconds(), sinceRelease_.seconds()) > kSecondsOfStandstill;
    const bool waitedLong = waited.seconds() > std::max(kSecondsOfStandstill, settings_->allowance.seconds);
    if (standsStill || waitedLong || isUnwanted()) return std::nullopt;
    freed_.wait_for(lock, std::chrono::milliseconds(host::kMillisecondsBetweenLooks));
  }
  while (!idle_.empty() && idle_.front().hasDied()) idle_.pop_front();
  if (idle_.empty()) idle_.emplace_front(*settings_);
  busy_.splice(busy_.begin(), idle_, idle_.begin());
  return busy_.begin();
}

void WorkerPool::release(Workers::iterator worker, bool keep) {
  Workers dismissed;  // waits for the process to end, after the lock is let go
  const std::scoped_lock lock(mutex_);
  Workers& destination = keep ? idle_ : dismissed;
  destination.splice(destination.begin(), busy_, worker);
  sinceRelease_ = {};
  freed_.notify_one();
}

}  // namespace unriddle::serve
