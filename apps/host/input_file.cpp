#include "host/input_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/format.h"
#include "host/signals.h"
#include "unriddle/core/context.h"

namespace unriddle::host {
namespace {

/// Opened at its first read and closed at its end, so that any number of files may be named.
class FileSource final : public Source {
 public:
  /// `descriptor` is open already, or negative.
  FileSource(std::string name, int descriptor, double patience)
      : name_(std::move(name)), descriptor_(descriptor), patience_(patience) {
    struct stat status {};
    if ((descriptor < 0 ? stat(name_.c_str(), &status) : fstat(descriptor, &status)) != 0)
      throwFileError("read", name_);
    if (S_ISDIR(status.st_mode)) throw FileError(format("cannot read {}: it is a folder", name_));
    if (S_ISREG(status.st_mode)) size_ = status.st_size;
    awaitsWriter_ = descriptor < 0 && S_ISFIFO(status.st_mode);
  }

  std::size_t read(char* into, std::size_t most) override {
    if (ended_) return 0;
    if (descriptor_ < 0) openFile();
    for (const Stopwatch waited; !interrupted();) {
      const bool arrived = size_ || becomesReadable(descriptor_);
      const bool overdue = awaitsWriter_ && waited.seconds() > patience_;
      if (!arrived && !overdue) continue;
      const ssize_t got = ::read(descriptor_, into, most);
      if (got == 0 && !arrived) throw PipeTimeout(name_);
      awaitsWriter_ = false;  // a writer that is silent may be holding a conversation
      ended_ = got == 0;
      if (ended_) opened_.close();
      if (got >= 0) return got;
      if (errno != EINTR && errno != EAGAIN) throwFileError("read", name_);
    }
    throw FileError("interrupted while reading " + name_);
  }

  [[nodiscard]] bool ready() const override { return ended_ || size_ || becomesReadable(descriptor_, 0); }
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return size_; }

 private:
  /// Without O_NONBLOCK, opening a named pipe would wait for its writer, deaf to Ctrl-C.
  void openFile() {
    opened_ = Descriptor(open(name_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!opened_) throwFileError("read", name_);
    descriptor_ = opened_.number();
  }

  std::string name_;
  int descriptor_;
  Descriptor opened_;
  double patience_;
  std::optional<std::uint64_t> size_;
  bool awaitsWriter_ = false;
  bool ended_ = false;
};

}  // namespace

api::Input inputFor(const std::string& argument, api::InlineTest isInline, double patience) {
  if (argument == "-")
    return {"<stdin>", std::make_unique<FileSource>("standard input", STDIN_FILENO, patience)};
  if (!pathExists(argument) && isInline != nullptr && isInline(argument)) return api::Input::of(argument);
  if (access(argument.c_str(), R_OK) != 0) throwFileError("read", argument);
  return {argument, std::make_unique<FileSource>(argument, -1, patience)};
}

}  // namespace unriddle::host
