// Files are written beside their destination and renamed over it when whole, so that no failure, interruption
// or kill leaves a damaged one.
#pragma once

#include <string>
#include <string_view>

namespace unriddle::cli {

/// False, with errno set, if a write fails.
bool writeAll(int descriptor, std::string_view bytes);

/// "cannot read puzzles.txt: No such file or directory", from errno.
[[noreturn]] void throwFileError(std::string_view verb, std::string_view name);

/// Every function throws FileError.
class OutputFile {
 public:
  /// Checks that the file can be written, but touches nothing yet. The draft is named `path` + `draftSuffix`.
  explicit OutputFile(const std::string& path, std::string_view draftSuffix = ".partial");
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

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

  std::string path_;
  std::string draftPath_;  ///< empty for a device or a pipe, which is written directly
  int descriptor_ = -1;
  bool drafted_ = false;
};

/// Replaces a stored file so that it survives a power cut too.
void storeFile(const std::string& path, std::string_view bytes);

}  // namespace unriddle::cli
