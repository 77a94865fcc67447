// The two ways in which a request can fail. An impossible puzzle is neither: it is an answer.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace unriddle {

/// Input that cannot be read, or a request that cannot be met. The message gives the cause and the way out;
/// whoever knows the file's name puts it and the line in front.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message, std::int64_t line = 0)
      : std::runtime_error(message), line_(line) {}

  /// From 1, or 0 if the fault is on no one line.
  [[nodiscard]] std::int64_t line() const { return line_; }

 private:
  std::int64_t line_;
};

/// A file could not be read or written.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace unriddle
