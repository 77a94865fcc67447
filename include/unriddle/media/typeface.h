// The type of PDF and PNG output: Inter, which is built in so that output is alike everywhere, or the user's
// own font. Text is shaped and kerned by HarfBuzz.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/scene/scene.h"

namespace unriddle::media {

/// The bytes of TrueType or OpenType files. A style that is left empty is made from the regular font, by
/// thickening or slanting it, and the display style from the bold. Without a regular font, the rest is Inter.
struct FontFiles {
  std::string regular;
  std::string bold;
  std::string italic;
  std::string display;
};

class Typeface {
 public:
  Typeface();
  /// Throws InputError for a file that is no font, or whose licence forbids embedding.
  explicit Typeface(const FontFiles& files);

  /// In points. Throws InputError, naming it, for a character that the font lacks.
  [[nodiscard]] double widthOf(std::string_view text, const scene::Type& type) const;
  /// Breaks the text at spaces. A word that is wider than `width` gets a line of its own.
  [[nodiscard]] std::vector<std::string> linesOf(std::string_view text, const scene::Type& type,
                                                 double width) const;

  class Font;
  [[nodiscard]] const Font& font(bool bold) const { return bold ? *bold_ : *regular_; }
  [[nodiscard]] const Font& fontFor(const scene::Type& type) const;

 private:
  std::shared_ptr<const Font> regular_;
  std::shared_ptr<const Font> bold_;
  std::shared_ptr<const Font> italic_;
  std::shared_ptr<const Font> boldItalic_;
  std::shared_ptr<const Font> display_;
};

}  // namespace unriddle::media
