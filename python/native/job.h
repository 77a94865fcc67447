// One call of an operation, on a thread of its own. The caller stays free to notice Ctrl-C, and to turn the
// first answers into objects while later ones are found. Nothing here touches Python.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "api/io/request_builder.h"
#include "host/run_files.h"

namespace unriddle::python {

struct Request {
  const api::Operation* operation;
  api::Request given;
  std::unique_ptr<host::RunFiles> files;
  std::string output;  ///< where its product is to be written too, if anywhere
};

/// What has happened since the last look.
struct Progress {
  std::string text;  ///< JSON Lines, or what a game shows
  bool wantsReply = false;
  bool ended = false;
};

/// What a job leaves, beside its text.
struct Result {
  std::vector<std::string> notes;
  std::string file;
  std::string mediaType;
  std::map<std::string, std::string> states;  ///< those that had no path
};

class Job final : api::Sink, Source {
 public:
  explicit Job(Request request);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() override { stop(); }

  /// Waits for progress, but only briefly. It lasts until the next look.
  const Progress& look();
  /// What the player typed; empty if there will be no more.
  void reply(std::string line);
  /// Calls the work off, and waits until its files are whole.
  void stop();
  /// Once it has ended. Throws what ended it, or its first error if it brought nothing else.
  const Result& result();

 private:
  void work(const api::Operation& operation, api::Request given);

  void write(const api::Batch& batch) override;
  void writeFile(std::string_view bytes, std::string_view mediaType) override;
  [[nodiscard]] bool numbersFiles() const override { return numbered_.has_value(); }
  void save(std::string_view option, std::string_view bytes) override;
  std::size_t read(char* into, std::size_t most) override;

  std::mutex mutex_;
  std::condition_variable changed_;
  Progress progress_;
  Progress seen_;
  std::optional<std::string> reply_;
  std::atomic<bool> calledOff_ = false;

  std::unique_ptr<host::RunFiles> files_;
  std::string output_;
  std::optional<host::NumberedPath> numbered_;
  Result result_;
  bool answered_ = false;
  std::optional<api::PlacedError> firstError_;
  std::exception_ptr fault_;
  std::thread thread_;
};

}  // namespace unriddle::python
