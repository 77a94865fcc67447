// Requests are answered in worker processes, one request at a time in each. A process can be held to a cap on
// its memory and ended at a deadline, whatever the search inside it is doing; a thread cannot. Workers are
// kept between requests, so a request costs two messages and no start.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "host/descriptor.h"
#include "serve/settings.h"
#include "unriddle/api/service.h"

namespace unriddle::serve {

/// The first argument of a worker, which is this same program.
inline constexpr std::string_view kWorkerArgument = "--as-worker";

/// A worker's whole life: it answers on its standard input until that closes.
int workUntilDismissed(const Allowance& allowance);

/// The server's end of a worker, which is ended with this object.
class Worker {
 public:
  /// Throws FileError if no process can be started.
  explicit Worker(const Settings& settings);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Of one that is idle.
  [[nodiscard]] bool hasDied() const;

  /// Nothing if the worker died or outstayed its deadline, or once `isUnwanted()`; it is then of no more use.
  [[nodiscard]] std::optional<api::Reply> ask(std::string_view route, std::string_view request,
                                              const std::function<bool()>& isUnwanted) const;

 private:
  host::Descriptor socket_;
  int process_ = 0;
  double seconds_;
};

}  // namespace unriddle::serve
