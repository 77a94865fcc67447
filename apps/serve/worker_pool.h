#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "serve/worker.h"

namespace unriddle::serve {

/// Starts workers as they are needed, up to a number. Any thread may call any function.
class WorkerPool {
 public:
  WorkerPool(int size, const Allowance& allowance) : size_(size), allowance_(allowance) {}

  /// Refuses as busy if no worker comes free within a second.
  api::Reply answer(std::string_view route, std::string_view request);

  /// Cuts short the requests under way, and refuses all later ones.
  void close();

 private:
  using Workers = std::list<Worker>;

  std::optional<Workers::iterator> hire();
  void release(Workers::iterator worker, bool keep);

  std::size_t size_;
  Allowance allowance_;
  std::mutex mutex_;
  std::condition_variable freed_;
  Workers idle_;
  Workers busy_;
  bool closed_ = false;
};

}  // namespace unriddle::serve
