#pragma once

#include <condition_variable>
#include <list>
#include <mutex>

#include "serve/worker.h"

namespace unriddle::serve {

/// Starts workers as they are needed, up to a number. Any thread may call any function.
class WorkerPool {
 public:
  explicit WorkerPool(const Settings& settings) : settings_(&settings) {}

  /// Waits its turn while the queue moves, and else refuses as busy. The waiting or the work ends once
  /// `isUnwanted()`.
  api::Reply answer(std::string_view route, std::string_view request,
                    const std::function<bool()>& isUnwanted);

 private:
  using Workers = std::list<Worker>;

  std::optional<Workers::iterator> acquire(const std::function<bool()>& isUnwanted);
  void release(Workers::iterator worker, bool keep);

  const Settings* settings_;
  std::mutex mutex_;
  std::condition_variable freed_;
  Stopwatch sinceRelease_;
  Workers idle_;
  Workers busy_;
};

}  // namespace unriddle::serve
