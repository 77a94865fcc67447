#include "host/output_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "host/paths.h"
#include "host/signals.h"
#include "unriddle/core/context.h"

namespace unriddle::host {
namespace {

/// The descriptor that a path such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamed(const std::string& path) {
  for (const int standard : {STDOUT_FILENO, STDERR_FILENO}) {
    if (identityOf(path) && identityOf(path) == identityOf(standard)) return standard;
  }
  for (const std::string_view folder : {"/dev/fd/", "/proc/self/fd/"}) {
    if (path.starts_with(folder)) return parseInteger(path.substr(folder.size()));
  }
  return path == "/dev/stdout" ? std::optional(STDOUT_FILENO) : std::nullopt;
}

}  // namespace

bool isStream(const std::string& path) {
  return pathExists(path) && (!identityOf(path) || descriptorNamed(path));
}

void checkWritable(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) throw FileError(format("cannot write {}: it is a folder", path));
  if (descriptorNamed(path)) return;
  if (pathExists(path) && access(path.c_str(), W_OK) != 0) throwFileError("write", path);
  if (!isStream(path) && access(fs::absolute(throughLinks(path)).parent_path().c_str(), W_OK) != 0)
    throwFileError("write", path);
}

OutputFile::OutputFile(const std::string& path, std::string_view draftSuffix, double patience)
    : path_(path), patience_(patience) {
  checkWritable(path);
  if (isStream(path)) return;
  path_ = throughLinks(path);
  draftPath_ = path_ + std::string(draftSuffix);
}

void OutputFile::open() {
  if (descriptor_) return;
  if (draftPath_.empty()) return openStream();
  unlink(draftPath_.c_str());
  descriptor_ = Descriptor(::open(draftPath_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode));
  if (!descriptor_) throwFileError("write", path_);
  drafted_ = true;
  if (struct stat old{}; stat(path_.c_str(), &old) == 0)
    fchmod(descriptor_.number(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

void OutputFile::openStream() {
  // Opening /dev/stdout anew would lose the place that it shares with the shell's other commands.
  const std::optional<int> shared = descriptorNamed(path_);
  for (const Stopwatch waited; !descriptor_;) {
    descriptor_ = Descriptor(shared ? dup(*shared)
                                    : ::open(path_.c_str(), O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC));
    if (descriptor_) return;
    const int fault = errno;
    const bool lacksReader = fault == ENXIO && std::filesystem::is_fifo(path_);
    errno = fault;
    if (!lacksReader || interrupted()) throwFileError("write", path_);
    if (waited.seconds() > patience_) throw PipeTimeout(path_);
    poll(nullptr, 0, kMillisecondsBetweenLooks);
  }
}

void OutputFile::write(std::string_view bytes) {
  open();
  if (!writeAll(descriptor_.number(), bytes)) throwFileError("write", path_);
}

void OutputFile::sync() {
  if (drafted_ && fsync(descriptor_.number()) != 0) throwFileError("write", path_);
}

void OutputFile::commit() {
  open();
  if (!descriptor_.close()) throwFileError("write", path_);
  if (drafted_ && rename(draftPath_.c_str(), path_.c_str()) != 0) throwFileError("replace", path_);
  drafted_ = false;
}

void OutputFile::discard() {
  if (std::exchange(drafted_, false)) unlink(draftPath_.c_str());
}

std::string_view OutputFile::draft() const { return drafted_ ? draftPath_ : std::string_view(); }

void storeFile(const std::string& path, std::string_view bytes, bool precious) {
  OutputFile file(path, format(".{}.partial", getpid()));  // two runs that share a file never share a draft
  try {
    file.write(bytes);
    if (precious) file.sync();
    file.commit();
  } catch (const FileError&) {
    file.discard();
    throw;
  }
}

}  // namespace unriddle::host
