// What every rank does: count the parts that the leader sends, on threads beside the one that passes
// messages.

#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "mpi/communicator.h"
#include "unriddle/queens/count.h"

namespace unriddle::mpi {

class Worker {
 public:
  explicit Worker(Communicator& communicator) : communicator_(communicator) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { stop(); }

  /// Acts on a message from the leader.
  void take(const Message& message);
  /// Sends the leader the tallies that are ready.
  void report();

  [[nodiscard]] bool counting() const { return threads_.joinable(); }
  [[nodiscard]] bool dismissed() const { return dismissed_; }

 private:
  void count(int size, int threads);
  std::optional<queens::Parts> nextParts();
  void stop();

  Communicator& communicator_;
  bool dismissed_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<queens::Parts> waiting_;
  std::vector<Message> tallies_;
  std::atomic<bool> stopping_ = false;
  std::thread threads_;
};

}  // namespace unriddle::mpi
