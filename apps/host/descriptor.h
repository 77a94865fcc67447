// Open files, pipes and sockets. A signal may go to another thread, so every wait is cut into short looks.
#pragma once

#include <limits>
#include <string_view>
#include <utility>

#include "unriddle/core/error.h"

namespace unriddle::host {

/// Closed with this object.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  /// False, with errno set, if what was written could not be kept.
  bool close();

 private:
  int number_;
};

inline constexpr int kMillisecondsBetweenLooks = 50;
inline constexpr double kEndlessPatience = std::numeric_limits<double>::infinity();

/// Whether a read, or a write, would return at once, now or within that time.
bool becomesReadable(int descriptor, int milliseconds = kMillisecondsBetweenLooks);
bool becomesWritable(int descriptor, int milliseconds = kMillisecondsBetweenLooks);

/// False, with errno set, if a write fails, or has to wait after the user has interrupted.
bool writeAll(int descriptor, std::string_view bytes);

/// "cannot read puzzles.txt: No such file or directory", from errno.
[[noreturn]] void throwFileError(std::string_view verb, std::string_view name);

/// No program opened the other end of a named pipe within the timeout.
class PipeTimeout : public FileError {
 public:
  explicit PipeTimeout(std::string_view name);
};

}  // namespace unriddle::host
