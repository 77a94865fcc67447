// What an operation gets in place of a path: the content, and a name for messages.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "unriddle/core/error.h"
#include "unriddle/core/source.h"

namespace unriddle::api {

/// An InputError that knows which input it is about.
class PlacedError : public InputError {
 public:
  /// An error that has a place already keeps it.
  PlacedError(const InputError& error, const std::string& place);

  [[nodiscard]] const std::string& place() const { return *place_; }

 private:
  std::shared_ptr<const std::string> place_;  // copying an exception must not throw
};

/// "puzzles.txt:12: found 80 cells", with as much of the place as is known.
std::string describe(const InputError& error);

/// Returns `read()`, and puts `place` on any InputError that it throws.
template <class Read>
auto reading(const std::string& place, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw PlacedError(error, place);
  }
}

inline constexpr std::size_t kLargestDocument = 512 * kMegabyte;

struct Document {
  std::string name;   ///< a file's path, or empty for content that was given directly
  std::string bytes;  ///< as they were saved

  /// Returns `parser(text)` for the decoded text; its errors get this document's name.
  template <class Parser>
  [[nodiscard]] auto parse(const Parser& parser) const {
    return reading(name, [&] { return isDecoded(bytes) ? parser(bytes) : parser(decodeText(bytes)); });
  }
};

/// A document that has not been read yet, and may be endless.
struct Input {
  std::string name;
  std::unique_ptr<Source> source;
  /// Standard input that was taken for want of any other. A caller may merely have left it open.
  bool isStandardInput = false;

  static Input of(std::string content) { return {"", std::make_unique<StringSource>(std::move(content))}; }

  [[nodiscard]] Document readWhole(std::size_t limit = kLargestDocument) const {
    return {name, reading(name, [&] { return readAll(*source, limit); })};
  }
};

}  // namespace unriddle::api
