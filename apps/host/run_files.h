// All the files of one call, so that none which it reads or keeps is overwritten, under any spelling of its
// path, and no other run writes the same ones meanwhile.
#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/file_lock.h"
#include "host/numbered_path.h"
#include "host/output_file.h"
#include "host/paths.h"
#include "unriddle/api/operation.h"

namespace unriddle::host {

/// Every function throws InputError if one file would have two uses, and FileError if it cannot be had.
class RunFiles {
 public:
  /// `command` is what another run is told, such as "hexapawn play". `patience` is for named pipes, in
  /// seconds.
  explicit RunFiles(std::string command, api::Spelling spelling, double patience = kEndlessPatience)
      : command_(std::move(command)), spelling_(spelling), patience_(patience) {}

  /// As `inputFor`.
  api::Input openInput(const std::string& argument, api::InlineTest isInline = nullptr);
  /// What an option's value names. A state is locked first, and gives nothing if it does not exist yet.
  std::optional<api::Input> openFor(const api::Option& option, const std::string& value);

  /// Whether the path is the call's one input, and has no other use.
  [[nodiscard]] bool isOnlyInput(const std::string& path) const;
  /// Checks and locks the output; call it once the inputs are open. Only `inPlace` may it be one of them.
  void claimOutput(const std::string& path, bool inPlace = false);
  /// For a shell's `>> input`, which would be read again without end.
  void checkStandardOutput() const;

  /// The claimed output, whose draft is no file that the call reads.
  [[nodiscard]] OutputFile draftOf(const std::string& path) const;
  /// Writes the next of the numbered files.
  void writeNext(const NumberedPath& path, std::string_view bytes);
  /// False if the option named no file.
  bool save(std::string_view option, std::string_view bytes) const;

  /// Lets the call load the files that its documents name. This object must outlive it.
  void offerTo(api::Call& call);

 private:
  struct Use {
    std::string path;
    std::string option;  ///< empty for an input
    std::optional<FileIdentity> identity;
  };

  api::Input open(const std::string& argument, api::InlineTest isInline, const std::string& option);
  void claim(const std::string& path, const std::string& option, bool inPlace);
  [[nodiscard]] const Use* otherUseOf(const Use& written) const;
  [[noreturn]] void refuse(const Use& written, const Use& other) const;

  std::string command_;
  api::Spelling spelling_;
  double patience_;

  std::vector<Use> read_;
  std::vector<Use> written_;
  std::list<FileLock> locks_;
  std::size_t numbered_ = 0;
};

}  // namespace unriddle::host
