// Files are written beside their destination and renamed over it when whole, so that no failure, interruption
// or kill leaves a damaged one.
#pragma once

#include <string>
#include <string_view>

#include "host/descriptor.h"

namespace unriddle::host {

/// Whether a path names a device, a pipe or a descriptor of this process, which is written as it is.
bool isStream(const std::string& path);

/// Throws FileError if the file could not be written, or replaced.
void checkWritable(const std::string& path);

/// Every function throws FileError.
class OutputFile {
 public:
  /// Touches nothing yet. The draft is named as the file, with `draftSuffix`. `patience` is the seconds that
  /// a named pipe may go without a reader.
  OutputFile(const std::string& path, std::string_view draftSuffix, double patience = kEndlessPatience);

  void write(std::string_view bytes);
  /// Waits until the disk has the draft.
  void sync();
  /// Puts the draft in the file's place.
  void commit();
  /// Removes the draft.
  void discard();

  /// The draft's name, if one has been started and is still there.
  [[nodiscard]] std::string_view draft() const;

 private:
  void open();
  void openStream();

  std::string path_;
  std::string draftPath_;  ///< empty for a stream
  double patience_;
  Descriptor descriptor_;
  bool drafted_ = false;
};

/// Replaces a file at once. A stored file, which is `precious`, then survives a power cut too.
void storeFile(const std::string& path, std::string_view bytes, bool precious = true);

}  // namespace unriddle::host
