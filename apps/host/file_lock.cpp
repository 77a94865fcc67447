#include "host/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>

#include "core/format.h"
#include "host/paths.h"

namespace unriddle::host {
namespace {

std::string holderOf(int lock) {
  std::array<char, 128> text{};
  const ssize_t size = pread(lock, text.data(), text.size(), 0);
  return size > 0 ? std::string(text.data(), size) : "another run";
}

}  // namespace

FileLock::FileLock(const std::string& path, std::string_view holder) {
  std::filesystem::path beside(path);
  lockPath_ = beside.replace_filename(format(".{}.unriddle-lock", beside.filename().string()));
  // A holder removes its lock file as it ends, perhaps just after this run has opened it.
  do {
    descriptor_ =
        Descriptor(open(lockPath_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, kNewFileMode));
    if (!descriptor_) throwFileError("write", path);
    // A file system that has no locks fails in another way, and is no reason to refuse.
    if (flock(descriptor_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw FileError(
          format("cannot write {}: it is in use by {}; wait for that to end, or name another file", path,
                 holderOf(descriptor_.number())));
    }
  } while (identityOf(descriptor_.number()) != identityOf(lockPath_));
  if (ftruncate(descriptor_.number(), 0) == 0)
    writeAll(descriptor_.number(), format("{} (process {})", holder, getpid()));
}

FileLock::~FileLock() { unlink(lockPath_.c_str()); }

}  // namespace unriddle::host
