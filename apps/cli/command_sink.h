#pragma once

#include <map>
#include <optional>
#include <string>

#include "cli/console.h"
#include "cli/output_file.h"
#include "unriddle/api/sink.h"

namespace unriddle::cli {

struct Destination {
  std::string path;  ///< empty for standard output
  bool json = false;
  bool forFile = false;  ///< the operation makes a file, so the path is for that and not for its records
  std::map<std::string, std::string, std::less<>> statePaths;  ///< by option
};

/// Sends answers to standard output or a file, messages to standard error, and states to their files.
class CommandSink final : public api::Sink {
 public:
  CommandSink(Destination destination, Console& console);

  void write(const api::Batch& batch) override;
  void writeFile(std::string_view bytes, std::string_view mediaType) override;
  void save(std::string_view option, std::string_view bytes) override;

  /// Puts the output file in its place, unless the run brought nothing but errors.
  void finish();
  /// Leaves the output file as it was, and says where the answers so far are.
  void abandon();

  [[nodiscard]] api::Status status() const { return status_; }

 private:
  void writeRecords(std::string_view text);

  Destination destination_;
  Console* console_;
  std::optional<OutputFile> file_;
  api::Status status_ = api::Status::Ok;
  bool fileHasAnswers_ = false;
  bool cutShort_ = false;
};

}  // namespace unriddle::cli
