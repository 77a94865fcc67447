// The colours that a file declares and uses. Files list colours that no clue has, in any order; the palette
// keeps only those in use, in the order in which the rows meet them, so one puzzle reads alike from any
// format.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/nonogram/formats.h"

namespace unriddle::nonogram::formats {

class ColourTable {
 public:
  /// `key` is what the clues call the colour. Without `rgb`, one is chosen.
  void declare(std::string_view key, std::string_view name, char letter, std::optional<std::uint32_t> rgb);
  void declareBackground(std::string_view key, std::string_view name, std::uint32_t rgb);

  [[nodiscard]] bool knows(std::string_view key) const { return declared_.contains(key); }
  /// The colour for a declared key, good until `finish`.
  Colour use(std::string_view key, std::int64_t line);

  /// Sets the palette and renumbers the colours of the clues, the goal and the saved game to match.
  void finish(Entry& entry) const;

 private:
  struct Declared {
    Ink ink;
    bool described = false;
    std::optional<Colour> colour;
  };

  std::map<std::string, Declared, std::less<>> declared_;
  Palette used_ = {blackAndWhite().front()};
};

}  // namespace unriddle::nonogram::formats
