#include "serve/worker_pool.h"

#include <chrono>

namespace unriddle::serve {

api::Reply WorkerPool::answer(std::string_view route, std::string_view request) {
  using api::Reply;
  const std::optional<Workers::iterator> worker = hire();
  if (!worker)
    return Reply::refusal(Reply::Code::Busy, "the server has too much work at once; try again shortly");
  const Stopwatch watch;
  std::optional<Reply> reply = (*worker)->ask(route, request);
  // Only a long job can have taken much memory, and ending its process gives all of that back.
  constexpr double kLongJobSeconds = 0.5;
  release(*worker, reply && watch.seconds() < kLongJobSeconds);
  if (reply) return std::move(*reply);
  return Reply::refusal(Reply::Code::Busy,
                        "the work was stopped: it needs more time or memory than a request may use");
}

void WorkerPool::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  for (const Worker& worker : busy_) worker.interrupt();
  freed_.notify_all();
}

std::optional<WorkerPool::Workers::iterator> WorkerPool::hire() {
  std::unique_lock lock(mutex_);
  const bool room =
      freed_.wait_for(lock, std::chrono::seconds(1), [&] { return closed_ || busy_.size() < size_; });
  if (!room || closed_) return std::nullopt;
  if (idle_.empty()) idle_.emplace_front(allowance_);
  busy_.splice(busy_.begin(), idle_, idle_.begin());
  return busy_.begin();
}

void WorkerPool::release(Workers::iterator worker, bool keep) {
  Workers dismissed;  // waits for the process to end, after the lock is let go
  const std::scoped_lock lock(mutex_);
  Workers& destination = keep ? idle_ : dismissed;
  destination.splice(destination.begin(), busy_, worker);
  freed_.notify_one();
}

}  // namespace unriddle::serve
