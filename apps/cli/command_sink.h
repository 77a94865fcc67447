#pragma once

#include <optional>
#include <string>

#include "host/console.h"
#include "host/run_files.h"
#include "unriddle/api/sink.h"

namespace unriddle::cli {

struct Destination {
  std::string path;  ///< empty for standard output
  bool json = false;
  bool forFile = false;  ///< the operation makes a file, so the path is for that and not for its records
  bool inPlace = false;  ///< the path is the input's, which only a flawless run may replace
};

/// Sends answers to standard output or a file, messages to standard error, and states to their files.
class CommandSink final : public api::Sink {
 public:
  CommandSink(Destination destination, host::RunFiles& files, host::Console& console);

  void write(const api::Batch& batch) override;
  void writeFile(std::string_view bytes, std::string_view mediaType) override;
  [[nodiscard]] bool numbersFiles() const override { return numbered_.has_value(); }
  void save(std::string_view option, std::string_view bytes) override { files_->save(option, bytes); }

  /// Puts the output file in its place, unless the run brought nothing but errors.
  void finish();
  /// Leaves the output file as it was, and says where the answers so far are.
  void abandon();

  [[nodiscard]] api::Status status() const { return status_; }

 private:
  void writeRecords(std::string_view text);

  Destination destination_;
  host::RunFiles* files_;
  host::Console* console_;
  std::optional<host::OutputFile> file_;
  std::optional<host::NumberedPath> numbered_;
  api::Status status_ = api::Status::Ok;
  bool fileHasAnswers_ = false;
  bool cutShort_ = false;
};

}  // namespace unriddle::cli
