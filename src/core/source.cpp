#include "unriddle/core/source.h"

#include <algorithm>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle {

std::size_t StringSource::read(char* into, std::size_t most) {
  const std::size_t count = bytes_.copy(into, most, taken_);
  taken_ += count;
  return count;
}

std::string readAll(Source& source, std::size_t limit) {
  const auto refuseBeyondLimit = [limit](std::uint64_t size) {
    if (size > limit) throw InputError(format("the input is over the limit of {} MB", limit / kMegabyte));
  };
  constexpr std::size_t kPiece = std::size_t{1} << 16;
  constexpr std::size_t kLongestDoubled = 16 * kMegabyte;
  const std::uint64_t expected = source.size().value_or(0);
  refuseBeyondLimit(expected);
  std::string bytes;
  bytes.reserve(expected + kPiece);
  for (std::size_t got = 1; got > 0;) {
    const std::size_t had = bytes.size();
    // Doubling all the way would need three times the limit before an endless pipe could be refused.
    if (had > kLongestDoubled && had + kPiece > bytes.capacity()) bytes.reserve(limit + kPiece);
    bytes.resize(had + kPiece);
    got = source.read(&bytes[had], kPiece);
    bytes.resize(had + got);
    refuseBeyondLimit(bytes.size());
  }
  if (bytes.capacity() > 2 * std::max(bytes.size(), kLongestDoubled)) bytes.shrink_to_fit();
  return bytes;
}

std::string TextStream::nextLines(std::size_t size) {
  if (handedOut_ == lines_.size()) return readLines(size);
  return lines_.substr(std::exchange(handedOut_, lines_.size()));
}

std::optional<std::string> TextStream::nextLine() {
  if (handedOut_ == lines_.size()) {
    lines_ = nextLines();
    handedOut_ = 0;
    if (lines_.empty()) return std::nullopt;
  }
  const std::size_t end = lines_.find('\n', handedOut_);
  const std::size_t start = std::exchange(handedOut_, end + 1);
  return lines_.substr(start, end - start);
}

bool TextStream::ready() const { return handedOut_ < lines_.size() || ended_ || source_->ready(); }

std::string TextStream::readLines(std::size_t size) {
  while (!ended_) {
    std::string piece;
    piece.reserve(size + std::min(size, unfinishedLine_.size()));
    piece.resize(size);
    piece.resize(source_->read(piece.data(), size));
    bytesRead_ += piece.size();
    ended_ = piece.empty();
    decoder_.decode(piece, ended_);

    const std::size_t lastEnd = piece.rfind('\n');
    if (lastEnd == std::string::npos) {
      unfinishedLine_ += piece;
      if (unfinishedLine_.size() <= kLongestLine) continue;
      throw InputError(
          format("a line is over the limit of {} MB; is this a text file?", kLongestLine / kMegabyte));
    }
    const std::string start = std::exchange(unfinishedLine_, piece.substr(lastEnd + 1));
    piece.resize(lastEnd + 1);
    piece.insert(0, start);
    return piece;
  }
  if (!unfinishedLine_.empty()) unfinishedLine_ += '\n';
  return std::exchange(unfinishedLine_, {});
}

}  // namespace unriddle
