#include "cli/output_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "cli/signals.h"
#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::cli {

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd room{.fd = descriptor, .events = POLLOUT};
      poll(&room, 1, -1);
    } else if (errno != EINTR || interrupted()) {
      return false;
    }
  }
  return true;
}

void throwFileError(std::string_view verb, std::string_view name) {
  throw FileError(format("cannot {} {}: {}", verb, name, std::generic_category().message(errno)));
}

OutputFile::OutputFile(const std::string& path, std::string_view draftSuffix) : path_(path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) throw FileError(format("cannot write {}: it is a folder", path));
  const bool exists = fs::exists(path, ignored);
  if (exists && access(path.c_str(), W_OK) != 0) throwFileError("write", path);
  if (exists &&
      (!fs::is_regular_file(path, ignored) || path.starts_with("/dev/std") || path.starts_with("/dev/fd/")))
    return;

  if (exists && fs::is_symlink(path, ignored)) path_ = fs::canonical(path, ignored);
  draftPath_ = path_ + std::string(draftSuffix);
  if (access(fs::absolute(path_).parent_path().c_str(), W_OK) != 0) throwFileError("write", path);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

void OutputFile::open() {
  if (descriptor_ >= 0) return;
  if (draftPath_.empty()) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  } else {
    unlink(draftPath_.c_str());
    descriptor_ = ::open(draftPath_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    drafted_ = descriptor_ >= 0;
  }
  if (descriptor_ < 0) throwFileError("write", path_);
  if (struct stat old{}; drafted_ && stat(path_.c_str(), &old) == 0)
    fchmod(descriptor_, old.st_mode & ACCESSPERMS);
}

void OutputFile::write(std::string_view bytes) {
  open();
  if (!writeAll(descriptor_, bytes)) throwFileError("write", path_);
}

void OutputFile::sync() {
  if (drafted_ && fsync(descriptor_) != 0) throwFileError("write", path_);
}

void OutputFile::commit() {
  open();
  if (close(std::exchange(descriptor_, -1)) != 0) throwFileError("write", path_);
  if (drafted_ && rename(draftPath_.c_str(), path_.c_str()) != 0) throwFileError("replace", path_);
  drafted_ = false;
}

void OutputFile::discard() {
  if (std::exchange(drafted_, false)) unlink(draftPath_.c_str());
}

std::string_view OutputFile::draft() const { return drafted_ ? draftPath_ : std::string_view(); }

void storeFile(const std::string& path, std::string_view bytes) {
  OutputFile file(path, format(".{}.partial", getpid()));  // two runs that share a file never share a draft
  try {
    file.write(bytes);
    file.sync();
    file.commit();
  } catch (const FileError&) {
    file.discard();
    throw;
  }
}

}  // namespace unriddle::cli
