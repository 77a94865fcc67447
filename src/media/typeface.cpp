#include "core/line_breaking.h"
#include "media/font.h"

namespace unriddle::media {

// Embedded by layer.cmake.
std::string_view interRegular();
std::string_view interSemiBold();
std::string_view interItalic();
std::string_view interDisplayBlack();

Typeface::Typeface() : Typeface(FontFiles{}) {}

Typeface::Typeface(const FontFiles& files) {
  struct Source {
    FontBytes file;
    Synthesis synthesis;
  };
  const auto givenOr = [](const std::string& given, const Source& otherwise) {
    if (given.empty()) return otherwise;
    const auto owner = std::make_shared<const std::string>(given);
    return Source{{*owner, owner}};
  };
  const bool inter = files.regular.empty();
  const Source regular = givenOr(files.regular, {{interRegular()}});
  const Source bold =
      givenOr(files.bold, inter ? Source{{interSemiBold()}} : Source{regular.file, {.thicken = true}});
  const Source italic =
      givenOr(files.italic, inter ? Source{{interItalic()}} : Source{regular.file, {.slant = true}});
  const Source display = givenOr(files.display, inter ? Source{{interDisplayBlack()}} : bold);

  regular_ = std::make_shared<Font>(regular.file, regular.synthesis);
  bold_ = std::make_shared<Font>(bold.file, bold.synthesis);
  italic_ = std::make_shared<Font>(italic.file, italic.synthesis);
  boldItalic_ = std::make_shared<Font>(italic.file, Synthesis{true, italic.synthesis.slant});
  display_ = std::make_shared<Font>(display.file, display.synthesis);
}

const Typeface::Font& Typeface::fontFor(const scene::Type& type) const {
  if (type.display) return *display_;
  if (type.italic) return type.bold ? *boldItalic_ : *italic_;
  return font(type.bold);
}

double Typeface::widthOf(std::string_view text, const scene::Type& type) const {
  return fontFor(type).set(text).ems * type.size;
}

std::vector<std::string> Typeface::linesOf(std::string_view text, const scene::Type& type,
                                           double width) const {
  return fillLines(text, [&](std::string_view line) { return widthOf(line, type) <= width; });
}

}  // namespace unriddle::media
