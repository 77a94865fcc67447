// The one typeface of PDF and PNG output, Inter, loaded from its files so that output is alike everywhere.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/scene/scene.h"

namespace unriddle::media {

class Typeface {
 public:
  /// Throws FileError if the font files are missing.
  Typeface();

  /// In points. Throws InputError, naming it, for a character that the font lacks.
  [[nodiscard]] double widthOf(std::string_view text, const scene::Type& type) const;
  /// Breaks the text at spaces. A word that is wider than `width` gets a line of its own.
  [[nodiscard]] std::vector<std::string> linesOf(std::string_view text, const scene::Type& type,
                                                 double width) const;

  class Font;
  [[nodiscard]] const Font& font(bool bold) const { return bold ? *bold_ : *regular_; }

 private:
  std::shared_ptr<const Font> regular_;
  std::shared_ptr<const Font> bold_;
};

}  // namespace unriddle::media
