// Input as a stream. The front ends know whether the bytes come from a file, a pipe or a request; readers
// only ask for what has arrived, so a batch of any length needs little memory and a pipe can hold a
// conversation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "unriddle/core/encoding.h"

namespace unriddle {

class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// Waits for some bytes and copies up to `most` of them. Returns 0 only at the end.
  virtual std::size_t read(char* into, std::size_t most) = 0;
  /// Whether `read` would return without waiting.
  [[nodiscard]] virtual bool ready() const { return true; }
  /// The length in bytes, if it is known beforehand.
  [[nodiscard]] virtual std::optional<std::uint64_t> size() const { return std::nullopt; }
};

class StringSource final : public Source {
 public:
  explicit StringSource(std::string bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(char* into, std::size_t most) override;
  [[nodiscard]] std::optional<std::uint64_t> size() const override { return bytes_.size(); }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;

/// All the bytes, undecoded. Throws InputError beyond `limit`.
std::string readAll(Source& source, std::size_t limit);

/// Decoded text (see encoding.h), in whole lines.
class TextStream {
 public:
  /// A longer line throws InputError.
  static constexpr std::size_t kLongestLine = 64 * kMegabyte;

  explicit TextStream(Source& source) : source_(&source) {}

  /// The lines among the next `size` bytes or so, each ended by LF. Waits only while no whole line has
  /// arrived. Empty at the end.
  std::string nextLines(std::size_t size = std::size_t{1} << 16);
  /// One line without its LF, or nothing at the end.
  std::optional<std::string> nextLine();

  /// Whether more input, or its end, has arrived.
  [[nodiscard]] bool ready() const;
  [[nodiscard]] std::uint64_t bytesRead() const { return bytesRead_; }
  [[nodiscard]] std::string_view encodingMet() const { return decoder_.encodingMet(); }

 private:
  std::string readLines(std::size_t size);

  Source* source_;
  TextDecoder decoder_;
  std::string lines_;  ///< whole lines that `nextLine` is handing out
  std::size_t handedOut_ = 0;
  std::string unfinishedLine_;
  std::uint64_t bytesRead_ = 0;
  bool ended_ = false;
};

}  // namespace unriddle
