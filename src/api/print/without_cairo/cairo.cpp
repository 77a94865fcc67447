// Stands in for cairo/ in a build without cairo.
#include <algorithm>
#include <array>

#include "api/print/printer.h"
#include "api/print/without_cairo/refuse.h"
#include "core/text.h"

namespace unriddle::api::printer {

std::optional<std::string> pdfOf(const std::vector<scene::Scene>& /*pages*/, const Settings& /*settings*/,
                                 const Context& /*context*/) {
  refuse("make a PDF", "ask for SVG, or ");
}

std::optional<std::string> pngOf(const scene::Scene& /*scene*/, const Settings& /*settings*/,
                                 const Context& /*context*/) {
  refuse("make a PNG", "ask for SVG, or ");
}

bool isPictureFile(std::string_view bytes) {
  constexpr std::array<std::string_view, 3> kSignatures{"\x89PNG", "\xff\xd8\xff", "GIF8"};
  const bool isPnm =
      bytes.size() > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6' && isBlank(bytes[2]);
  return isPnm || std::any_of(kSignatures.begin(), kSignatures.end(),
                              [&](std::string_view signature) { return bytes.starts_with(signature); });
}

Image decodePicture(std::string_view /*bytes*/) {
  refuse("read a picture file", "give the picture as text art, or ");
}

std::optional<Image> decodePicture(std::string_view bytes, const Context& /*context*/) {
  return decodePicture(bytes);
}

}  // namespace unriddle::api::printer
