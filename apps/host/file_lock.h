// Keeps two runs from writing one file. That file is replaced by renaming, so the lock is on a hidden file
// beside it, which names its holder. The system lifts a lock when its process ends, so one that is left
// behind is harmless.
#pragma once

#include <string>
#include <string_view>

#include "host/descriptor.h"

namespace unriddle::host {

class FileLock {
 public:
  /// `path` has no link at its end, and `holder` is such as "hexapawn play". Throws FileError, naming the
  /// other holder, if there is one.
  FileLock(const std::string& path, std::string_view holder);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::string lockPath_;
  Descriptor descriptor_;
};

}  // namespace unriddle::host
