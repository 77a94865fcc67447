// One call of an operation, on a thread of its own. The caller stays free to notice Ctrl-C, and to turn the
// first answers into objects while later ones are found. Nothing here touches Python.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

#include "unriddle/api/operation.h"

namespace unriddle::python {

using ByOption = std::map<std::string, std::string, std::less<>>;

struct Order {
  const api::Operation* operation;
  std::vector<api::Input> inputs;
  api::Options options;
  ByOption statePaths;
};

/// What has happened since the last look.
struct News {
  std::string text;  ///< JSON Lines, or what a game shows
  bool wantsReply = false;
  bool ended = false;
};

/// What a job leaves, beside its text.
struct Remains {
  std::vector<std::string> notes;
  std::string file;
  std::string mediaType;
  ByOption states;  ///< those that had no path
};

class Job final : api::Sink, Source {
 public:
  explicit Job(Order order);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() override { stop(); }

  /// Waits for news, but only briefly. They last until the next look.
  const News& look();
  /// What the player typed; empty if there will be no more.
  void reply(std::string line);
  /// Calls the work off, and waits until its files are whole.
  void stop();
  /// Once it has ended. Throws what ended it, or its first error if it brought nothing else.
  const Remains& remains();

 private:
  void work(Order order);

  void write(const api::Batch& batch) override;
  void writeFile(std::string_view bytes, std::string_view mediaType) override;
  void save(std::string_view option, std::string_view bytes) override;
  std::size_t read(char* into, std::size_t most) override;

  std::mutex mutex_;
  std::condition_variable changed_;
  News news_;
  News seen_;
  std::optional<std::string> reply_;
  std::atomic<bool> calledOff_ = false;

  ByOption statePaths_;
  Remains remains_;
  bool answered_ = false;
  std::optional<std::string> firstError_;
  std::exception_ptr fault_;
  std::thread thread_;
};

}  // namespace unriddle::python
