#include "cli/input_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "cli/output_file.h"
#include "cli/signals.h"
#include "core/format.h"

namespace unriddle::cli {
namespace {

/// Opened at its first read and closed at its end, so that any number of files may be named.
class FileSource final : public Source {
 public:
  FileSource(std::string name, int descriptor) : name_(std::move(name)), descriptor_(descriptor) {
    struct stat status {};
    if ((descriptor < 0 ? stat(name_.c_str(), &status) : fstat(descriptor, &status)) != 0)
      throwFileError("read", name_);
    if (S_ISDIR(status.st_mode)) throw FileError(format("cannot read {}: it is a folder", name_));
    if (S_ISREG(status.st_mode)) size_ = status.st_size;
  }
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override { finish(); }

  std::size_t read(char* into, std::size_t most) override {
    if (ended_) return 0;
    if (descriptor_ < 0) descriptor_ = open(name_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) throwFileError("read", name_);
    // The signal may go to another thread, so a wait looks at the flag now and then.
    constexpr int kMillisecondsBetweenLooks = 50;
    while (!interrupted()) {
      if (!arrivesWithin(kMillisecondsBetweenLooks)) continue;
      const ssize_t got = ::read(descriptor_, into, most);
      if (got == 0) finish();
      if (got >= 0) return got;
      if (errno != EINTR && errno != EAGAIN) throwFileError("read", name_);
    }
    throw FileError("interrupted while reading " + name_);
  }

  [[nodiscard]] bool ready() const override { return ended_ || arrivesWithin(0); }
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }

 private:
  [[nodiscard]] bool arrivesWithin(int milliseconds) const {
    pollfd data{.fd = descriptor_, .events = POLLIN};
    return size_ || poll(&data, 1, milliseconds) > 0;
  }

  void finish() {
    if (!std::exchange(ended_, true) && descriptor_ > STDIN_FILENO) close(descriptor_);
  }

  std::string name_;
  int descriptor_;
  std::optional<std::uint64_t> size_;
  bool ended_ = false;
};

}  // namespace

bool pathExists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

api::Input inputFor(const std::string& argument, api::InlineTest isInline) {
  if (argument == "-") return {"<stdin>", std::make_unique<FileSource>("standard input", STDIN_FILENO), true};
  if (!pathExists(argument) && isInline != nullptr && isInline(argument)) return api::Input::of(argument);
  if (access(argument.c_str(), R_OK) != 0) throwFileError("read", argument);
  return {argument, std::make_unique<FileSource>(argument, -1)};
}

api::Document loadBeside(const api::Document& referrer, const std::string& name) {
  const std::size_t folderEnd = referrer.name.rfind('/') + 1;  // 0 if it has no folder
  const std::string folder = name.starts_with('/') ? "" : referrer.name.substr(0, folderEnd);
  return inputFor(folder.empty() && name == "-" ? "./-" : folder + name).readWhole();
}

}  // namespace unriddle::cli
