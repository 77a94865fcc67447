// One answer that may be endless, such as a list of solutions: it is passed on in pieces, up to a limit.

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "unriddle/api/sink.h"

namespace unriddle::api {

class LimitedStream {
 public:
  /// Text is passed on once there are `pieceSize` bytes of it.
  LimitedStream(Sink& sink, std::uint64_t limit, std::size_t pieceSize)
      : sink_(sink), batch_(sink.batch()), limit_(limit), pieceSize_(pieceSize) {}

  std::string& text() { return batch_.text(); }
  [[nodiscard]] std::uint64_t items() const { return items_; }

  /// Counts one more item, unless that would pass the limit. Call it before writing the item.
  bool admit();
  void passOnIfFull();

  /// Ends the items. In JSON that closes their list, and leaves the record open for more fields.
  void end(bool complete);
  /// Passes on the rest, and tells why it was cut short if it was. `noun` names an item.
  void finish(bool complete, std::string_view noun);

 private:
  Sink& sink_;
  Batch batch_;
  std::uint64_t limit_;
  std::size_t pieceSize_;
  std::uint64_t items_ = 0;
  bool limitPassed_ = false;
};

}  // namespace unriddle::api
